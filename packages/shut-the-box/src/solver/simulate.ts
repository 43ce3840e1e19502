import type { PairOfDice } from '@boxcars/dice';
import { checkDice } from '../checks.js';
import { pickEvenly } from '../strategies.js';
import { valuesOf } from './masks.js';
import { outlooksOf, type Solution } from './solve.js';

/** How a simulated box ended. */
export interface SimulatedBox {
  /** The tiles left up. Empty for a shut box. */
  readonly standing: readonly number[];
  readonly score: number;
}

/**
 * Plays one box by a solution's strategy, far faster than `playGame` because it builds no states. It never calls
 * `startTurn`, so one pair of dice serves box after box. The `random` strategy makes its picks with the same dice.
 */
export function simulateBox(solution: Solution, dice: PairOfDice): SimulatedBox {
  const outlooks = outlooksOf.get(solution);
  if (!outlooks) throw new TypeError('Expected a solution, as solve gives.');
  checkDice(dice);
  const pick = <Value>(choices: readonly Value[]): Value => choices[pickEvenly(dice.dice[0], choices.length)]!;
  let mask = (1 << solution.rules.tiles) - 1;
  while (mask !== 0) {
    const roll = dice.roll(pick(outlooks.dice[mask]!));
    const played = outlooks.played(mask, outlooks.graph.kindOf(roll), roll);
    if (played.length === 0) break;
    mask = pick(played);
  }
  return { standing: valuesOf(mask), score: outlooks.graph.scores[mask]! };
}
