import type { Game } from '../contract/game.js';
import type { Puzzle } from '../contract/teacher.js';
import { groupedBy, sumOf } from '../values.js';
import type { Answer } from './progress.js';

// docs/learning.md gives the method.
export const FIRST_RATING = 1000;
const EASIEST = 600;
// A newcomer's rating moves quickly, and settles after this many answers.
const [SETTLED_AFTER, FIRST_STEP, LATER_STEP] = [12, 96, 32];

/** A person's Elo rating in one game. */
export interface Rating {
  readonly rating: number;
  readonly answered: number;
}

export function ratingAfter({ rating, answered }: Rating, puzzle: number, isRight: boolean): Rating {
  const expected = 1 / (1 + 10 ** ((puzzle - rating) / 400));
  const change = (answered < SETTLED_AFTER ? FIRST_STEP : LATER_STEP) * (Number(isRight) - expected);
  return { rating: rating + (Math.round(change) || (isRight ? 1 : -1)), answered: answered + 1 };
}

/** From one person's answers, oldest first. Only the first to each puzzle counts, even if two windows rated it. */
export function ratingOf(answers: readonly Answer[], { id }: Game): Rating {
  const rated = answers.filter(({ game, rating }) => game === id && rating !== undefined);
  return groupedBy(rated, ({ puzzle }) => puzzle).reduce(
    (own, [{ rating = FIRST_RATING, right }]) => ratingAfter(own, rating, right),
    { rating: FIRST_RATING, answered: 0 },
  );
}

/** A rule of thumb, with how much harder a puzzle is for defeating it. */
export interface Trial {
  readonly weight: number;
  /** What its move gives up, as a multiple of the least that makes a puzzle. 0 if it finds the best. */
  readonly loss: number;
}

/** 1 for the least loss that makes a puzzle, falling to 0 at twenty times that. */
const closeness = (loss: number): number => Math.max(0, Math.min(1, 1 - Math.log(loss) / Math.log(20)));

/** A puzzle is harder for each rule of thumb that it defeats, and the less it defeats them and its runner-up by. */
export function puzzleRating(runnerUpLoss: number, trials: readonly Trial[]): number {
  const defeats = sumOf(trials, ({ weight, loss }) => (loss > 0 ? weight * (0.7 + 0.3 * closeness(loss)) : 0));
  return 10 * Math.round((EASIEST + 600 * closeness(runnerUpLoss) + defeats) / 10);
}

export const easiestFirst = (puzzles: readonly Puzzle[]): Puzzle[] =>
  puzzles.toSorted((left, right) => left.rating - right.rating);
