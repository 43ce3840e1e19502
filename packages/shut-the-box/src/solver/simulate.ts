import type { PairOfDice } from '@boxcars/dice';
import { checkDice } from '../checks.js';
import { pickEvenly } from '../strategies.js';
import { SHUT_BOX, toValues } from './masks.js';
import { getOutlooks, type Solution } from './solve.js';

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
  const outlooks = getOutlooks(solution);
  checkDice(dice);
  const { graph } = outlooks;
  const die = dice.dice[0];
  let mask = graph.fullBox;
  while (mask !== SHUT_BOX) {
    const diceCount = pickEvenly(die, outlooks.dice[mask]!);
    const roll = dice.roll(diceCount);
    const answers = outlooks.listAnswers(mask, graph.findKind(roll), roll);
    if (answers.length === 0) break;
    mask = pickEvenly(die, answers);
  }
  return { standing: toValues(mask), score: graph.scores[mask]! };
}
