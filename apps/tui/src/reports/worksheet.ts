import type { Advice } from '../core/contract/coach.js';
import { findTheme } from '../core/contract/game.js';
import type { Puzzle } from '../core/contract/teacher.js';
import type { Course } from '../core/learn/course.js';
import { capitalised, counted } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { describeTask } from './quiz.js';

/** A puzzle with its answer. */
interface Solved extends Puzzle {
  /** Its position, in words. */
  readonly where: string;
  readonly advice: Advice;
}

export function reportWorksheet({ game, teacher }: Course, puzzles: readonly Solved[], seed: string): Report {
  const heading = `${game.title}: ${counted(puzzles.length, 'puzzle')}, code ${seed}`;
  const questions = puzzles.map(({ where, advice, rating }, index) => ({
    text: `${index + 1}. At ${where}. ${describeTask(advice)} (Rated ${rating})`,
  }));
  const answers = puzzles.map(({ advice, theme }, index) => {
    const bestMove = capitalised(game.words.moveName(advice.moves[0].move));
    return { text: `${index + 1}. ${bestMove}. ${findTheme(game, theme)?.label}. ${advice.reason}` };
  });
  return [[{ heading }, { text: teacher.terms }], questions, [{ heading: 'Answers' }, ...answers]];
}
