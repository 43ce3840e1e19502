import type { PairOfDice } from '@boxcars/dice';
import { checkDice } from '../checks.js';
import { addRoll, endingAfter, FRESH_TURN, type Scores, type Seat, scoresAfter, winnerOf } from '../scoring.js';
import type { Solution } from './solution.js';

/** How a simulated game ended. */
export interface SimulatedGame {
  readonly scores: Scores;
  readonly winner: Seat;
}

function playTurn({ rules, strategy }: Solution, dice: PairOfDice, scores: Scores, seat: Seat): Scores {
  for (let turn = FRESH_TURN; ; ) {
    const roll = dice.roll();
    turn = addRoll(turn, roll);
    const ending = endingAfter(turn, roll) ?? (strategy({ rules, scores, seat, turn }) === 'hold' ? 'held' : undefined);
    if (ending) return scoresAfter(scores, seat, turn, ending);
  }
}

/**
 * Plays one game between a solution's strategies, far faster than `playGame` because it skips the machine. It never
 * calls `startTurn`, so one pair of dice serves game after game.
 */
export function simulateGame(solution: Solution, dice: PairOfDice): SimulatedGame {
  if (typeof solution?.strategy !== 'function') throw new TypeError('Expected a solution, as solve gives.');
  checkDice(dice);
  for (let scores: Scores = [0, 0]; ; ) {
    scores = playTurn(solution, dice, playTurn(solution, dice, scores, 0), 1);
    const winner = winnerOf(scores, solution.rules.target);
    if (winner !== undefined) return { scores, winner };
  }
}
