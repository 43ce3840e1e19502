import type { Position } from '../progress.js';
import { type Rules, resolveRules } from '../rules.js';
import type { Scores, Seat } from '../scoring.js';
import { MAX_STAKE, OPEN_NODES, TURNS } from './turn-graph.js';

/** A last turn can make up a lead of 0 to `MAX_STAKE`. */
const LEADS = MAX_STAKE + 1;

export const countOfStarts = (target: number): number => 2 * target * target + 2 + (target + 1) * LEADS;

/** A number for each of `turnStarts`. */
export function indexOfStart(target: number, seat: Seat, first: number, second: number): number {
  if (first < target && second < target) return (seat * target + first) * target + second;
  const past = 2 * target * target;
  if (seat === 0) return past;
  return first < target ? past + 1 : past + 2 + second * LEADS + first - second;
}

/** Every seat and scores on which a turn can begin with the game still open. Any tie-break begins at the target. */
export function* turnStarts(target: number): Generator<readonly [Seat, Scores]> {
  for (const seat of [0, 1] as const) {
    for (let first = 0; first < target; first++)
      for (let second = 0; second < target; second++) yield [seat, [first, second]];
  }
  yield [0, [target, target]];
  yield [1, [0, target]];
  for (let second = 0; second <= target; second++) {
    for (let first = target; first <= second + MAX_STAKE; first++) yield [1, [first, second]];
  }
}

/**
 * Every position with a choice while the game is still open, one at a time: some 14 million at the default target. A
 * tie-break is listed as beginning at the target.
 */
export function* listPositions(given?: Partial<Rules>): Generator<Position, void> {
  const rules = resolveRules(given);
  for (const [seat, scores] of turnStarts(rules.target)) {
    Object.freeze(scores);
    for (let node = 1; node < OPEN_NODES; node++) yield Object.freeze({ rules, scores, seat, turn: TURNS[node]! });
  }
}
