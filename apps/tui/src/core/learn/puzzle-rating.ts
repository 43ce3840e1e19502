import type { Puzzle } from '../contract/teacher.js';
import { sumOf } from '../lists.js';

// docs/learning.md gives the method.
const EASIEST = 600;

/** A rule of thumb, with how much harder a puzzle is for defeating it. */
export interface ThumbRuleResult {
  readonly weight: number;
  /** What its move gives up, as a multiple of the least that makes a puzzle. 0 if it finds the best. */
  readonly loss: number;
}

/** 1 for the least loss that makes a puzzle, falling to 0 at twenty times that. */
const closeness = (loss: number): number => Math.max(0, Math.min(1, 1 - Math.log(loss) / Math.log(20)));

/** A puzzle is harder for each rule of thumb that it defeats, and the less it defeats them and its runner-up by. */
export function puzzleRating(runnerUpLoss: number, trials: readonly ThumbRuleResult[]): number {
  const defeats = sumOf(trials, ({ weight, loss }) => (loss > 0 ? weight * (0.7 + 0.3 * closeness(loss)) : 0));
  return 10 * Math.round((EASIEST + 600 * closeness(runnerUpLoss) + defeats) / 10);
}

export const easiestFirst = (puzzles: readonly Puzzle[]): Puzzle[] =>
  puzzles.toSorted((left, right) => left.rating - right.rating);
