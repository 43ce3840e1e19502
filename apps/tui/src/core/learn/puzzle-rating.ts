// How hard a puzzle is. docs/learning.md gives the method.
import type { Puzzle } from '../contract/teacher.js';
import { sumOf } from '../lists.js';

const EASIEST = 600;
const MOST_FOR_A_CLOSE_SECOND = 600;
// A rule of thumb that fails adds this share of its weight, and the rest as far as it fails narrowly.
const SHARE_FOR_FAILING = 0.7;
const SHARE_FOR_FAILING_NARROWLY = 0.3;
// A loss of this many times the least is not close at all.
const GLARING_LOSS = 20;

/** How a rule of thumb does at a puzzle. */
export interface ThumbRuleResult {
  /** The most that its failing adds to the rating. */
  readonly weight: number;
  /** What its move gives up, as a multiple of the least that makes a puzzle. 0 if it finds the best. */
  readonly loss: number;
}

/** 1 for the least loss that makes a puzzle, falling to 0 for a glaring one. */
function measureCloseness(loss: number): number {
  const closeness = 1 - Math.log(loss) / Math.log(GLARING_LOSS);
  return Math.max(0, Math.min(1, closeness));
}

function rateFailure({ weight, loss }: ThumbRuleResult): number {
  if (loss === 0) return 0;
  return weight * (SHARE_FOR_FAILING + SHARE_FOR_FAILING_NARROWLY * measureCloseness(loss));
}

/** To the nearest ten. A puzzle is harder if its second best move is close, and for each rule of thumb that fails. */
export function ratePuzzle(secondBestLoss: number, results: readonly ThumbRuleResult[]): number {
  const rating = EASIEST + MOST_FOR_A_CLOSE_SECOND * measureCloseness(secondBestLoss) + sumOf(results, rateFailure);
  return 10 * Math.round(rating / 10);
}

export function sortEasiestFirst(puzzles: readonly Puzzle[]): Puzzle[] {
  return puzzles.toSorted((left, right) => left.rating - right.rating);
}
