import type { Theme } from '../../core/contract/coach.js';
import { asUsage } from '../../core/errors.js';
import { type Course, materialOf } from '../../core/learn/course.js';
import { randomIndexFrom, spreadOver } from '../../core/learn/picking.js';
import { ofTheme } from '../../core/learn/puzzle-quiz.js';
import { range } from '../../core/lists.js';
import { pickValue } from '../../core/pick-value.js';
import { randomSeed } from '../../core/play/new-record.js';
import { finish } from '../../core/task.js';
import { worksheetReport } from '../../reports/worksheet.js';
import type { Context, Flags } from '../context.js';

export async function printWorksheet(
  { services, shell }: Context,
  course: Course,
  theme: Theme | undefined,
  flags: Flags,
): Promise<void> {
  const { game, teacher } = course;
  const all = ofTheme((await shell.wait('Finding puzzles', materialOf(services, course))).puzzles, theme);
  const seed = flags.seed?.toString() ?? randomSeed();
  const picked = spreadOver(
    all,
    pickValue('--list', flags.list, range(1, all.length)),
    asUsage(() => randomIndexFrom(seed)),
  );
  const solved = picked.map((puzzle) => {
    const { state, advise } = finish(teacher.pose(puzzle.code, services.solverCache));
    return { ...puzzle, where: game.words.position(state), advice: advise() };
  });
  shell.answer(
    solved.map(({ code, advice, theme: name, rating }) => ({
      ...teacher.describe(code),
      best: advice.moves[0].move,
      theme: name,
      rating,
    })),
    () => worksheetReport(course, solved, seed),
  );
}
