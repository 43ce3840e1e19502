import type { PairOfDice } from '@boxcars/dice';
import { checkDice } from '../checks.js';
import { addRoll, FRESH_TURN, findEnding, findWinner, settleScore } from '../scoring.js';
import type { Scores, Seat } from '../two-seats/types.js';
import type { Solution } from './solution.js';

/** How a simulated game ended. */
export interface SimulatedGame {
  readonly scores: Scores;
  readonly winner: Seat;
}

/** Gives the seat's new score. */
function playTurn({ rules, strategy }: Solution, dice: PairOfDice, scores: Scores, seat: Seat): number {
  let turn = FRESH_TURN;
  for (;;) {
    const roll = dice.roll();
    turn = addRoll(turn, roll);
    const ending = findEnding(turn, roll);
    if (ending) return settleScore(scores[seat], turn, ending);
    const move = strategy({ rules, scores, seat, turn });
    if (move === 'hold') return settleScore(scores[seat], turn, 'held');
  }
}

/**
 * Plays one game between a solution's strategies, far faster than `playGame` because it skips the machine. It never
 * calls `startTurn`, so one pair of dice serves game after game.
 */
export function simulateGame(solution: Solution, dice: PairOfDice): SimulatedGame {
  if (typeof solution?.strategy !== 'function') throw new TypeError('Expected a solution, as solve gives.');
  checkDice(dice);
  const { target } = solution.rules;
  let first = 0;
  let second = 0;
  for (;;) {
    first = playTurn(solution, dice, [first, second], 0);
    second = playTurn(solution, dice, [first, second], 1);
    if (first < target && second < target) continue;
    const winner = findWinner([first, second], target);
    if (winner !== undefined) return { scores: [first, second], winner: winner as Seat };
  }
}
