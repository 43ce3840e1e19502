import type { Advice } from '../core/contract/coach.js';
import { themeOf } from '../core/contract/game.js';
import type { Puzzle } from '../core/contract/teacher.js';
import type { Course } from '../core/learn/course.js';
import { capitalised, counted } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { promptFor } from './quiz.js';

/** A puzzle with its answer. */
interface Solved extends Puzzle {
  /** Its position, in words. */
  readonly where: string;
  readonly advice: Advice;
}

export function worksheetReport({ game, teacher }: Course, puzzles: readonly Solved[], seed: string): Report {
  return [
    [{ heading: `${game.title}: ${counted(puzzles.length, 'puzzle')}, seed ${seed}` }, { text: teacher.terms }],
    puzzles.map(({ where, advice, rating }, index) => ({
      text: `${index + 1}. At ${where}. ${promptFor(advice)} (Rated ${rating})`,
    })),
    [
      { heading: 'Answers' },
      ...puzzles.map(({ advice, theme }, index) => ({
        text: `${index + 1}. ${capitalised(game.words.moveName(advice.moves[0].move))}. ${themeOf(game, theme)?.label}. ${advice.reason}`,
      })),
    ],
  ];
}
