import type { Theme } from '../core/contract/coach.js';
import type { OddsCommand } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { themeOf } from '../core/contract/game.js';
import { asUsage, UsageError } from '../core/errors.js';
import type { Course } from '../core/learn/course.js';
import { materialOf } from '../core/learn/course.js';
import { mistakeQuiz } from '../core/learn/mistake-quiz.js';
import { lotteryFrom, spreadOver } from '../core/learn/picking.js';
import { answersOf, lessonsDone } from '../core/learn/progress.js';
import { dailyQuiz, ofTheme, puzzleQuiz } from '../core/learn/puzzle-quiz.js';
import type { Quiz } from '../core/learn/quiz.js';
import { ratingOf } from '../core/learn/rating.js';
import { today } from '../core/play/days.js';
import { flagOf } from '../core/play/house-rules.js';
import { randomSeed } from '../core/play/new-record.js';
import { checkedName } from '../core/play/setup.js';
import { finish } from '../core/task.js';
import { pickValue, range } from '../core/values.js';
import { explorePlainly } from '../plain/explorer.js';
import { plainLessons } from '../plain/learn.js';
import { quizPlainly } from '../plain/quiz.js';
import { worksheetReport } from '../reports/quiz.js';
import type { Context, Flags } from './context.js';
import { givenTo } from './game-command.js';
import { openScreen } from './start-game.js';

const personFrom = ({ services }: Context, { player }: Flags): string =>
  player === undefined ? services.settings.get().name : checkedName(String(player));

/** By default the first. */
async function courseNamed({ services }: Context, word: string | undefined): Promise<Course> {
  const courses = await services.loadCourses();
  const ids = courses.map(({ game }) => game.id);
  const id = courses.find(({ game }) => game.alias === word)?.game.id ?? pickValue('The game', word ?? ids[0], ids);
  return courses[ids.indexOf(id)] as Course;
}

/** The JSON of all these commands: how the person stands in each game. */
async function answerWithProgress({ services, shell }: Context, player: string): Promise<void> {
  const answers = answersOf(services, player);
  const games = (await services.loadCourses()).map(({ game }) => ({
    game: game.id,
    ...ratingOf(answers, game),
    lessons: [...lessonsDone(answers, game)],
  }));
  shell.answer({ player, games }, () => []);
}

async function runQuiz(context: Context, quiz: Quiz, person: string): Promise<void> {
  if (context.wantsScreen) return openScreen(context, { screen: 'quiz', quiz });
  await quizPlainly(context.services, context.shell, quiz);
  return answerWithProgress(context, person);
}

export async function runLessons(context: Context, flags: Flags, word: string | undefined): Promise<void> {
  const { services, shell } = context;
  const [person, course] = [personFrom(context, flags), await courseNamed(context, word)];
  if (context.wantsScreen) return openScreen(context, { screen: 'lessons', course, person });
  await plainLessons(services, shell, word ? [course] : await services.loadCourses(), person);
  return answerWithProgress(context, person);
}

async function printWorksheet(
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
    asUsage(() => lotteryFrom(seed)),
  );
  const solved = picked.map((puzzle) => {
    const { state, advise } = finish(teacher.pose(puzzle.code, services.solverCache));
    return { ...puzzle, position: game.words.position(state), advice: advise() };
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

export async function runPuzzles(context: Context, flags: Flags, word: string | undefined): Promise<void> {
  const [person, course] = [personFrom(context, flags), await courseNamed(context, word)];
  const clash = flags.mistakes && ['theme', 'list', 'seed'].find((name) => flags[name] !== undefined);
  if (clash) throw new UsageError(`--mistakes takes all your own, so it does not go with ${flagOf(clash)}.`);
  const names = (course.game.themes ?? []).map(({ name }) => name);
  const theme = flags.theme === undefined ? undefined : themeOf(course.game, pickValue('--theme', flags.theme, names));
  if (flags.list !== undefined) return printWorksheet(context, course, theme, flags);
  const pupil = { services: context.services, course, person };
  const quiz = flags.mistakes ? mistakeQuiz(pupil) : asUsage(() => puzzleQuiz(pupil, theme, flags.seed?.toString()));
  return runQuiz(context, quiz, person);
}

export async function runDailyPuzzle(context: Context, flags: Flags): Promise<void> {
  const [person, course] = [personFrom(context, flags), await courseNamed(context, undefined)];
  return runQuiz(context, dailyQuiz({ services: context.services, course, person }, today()), person);
}

export async function runExplorer(context: Context, flags: Flags, game: Game, odds: OddsCommand): Promise<void> {
  const { services, shell } = context;
  const course = await courseNamed(context, game.id);
  const place = course.explorer.fromFlags(...givenTo(game, odds, flags));
  // A position with no exact answer is refused here, as `odds` refuses it.
  await shell.wait('Working out the odds', course.explorer.survey(place, services.solverCache));
  if (context.wantsScreen) return openScreen(context, { screen: 'explorer', course, place });
  const { survey } = await explorePlainly(services, shell, course, place);
  const moves = survey.moves.map(({ name, value }) => ({ move: name, value }));
  shell.answer({ value: survey.value, moves }, () => []);
}
