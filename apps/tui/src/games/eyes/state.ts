import type { Pair } from '@boxcars/dice';
import {
  applyMove,
  applyRoll,
  type GameState,
  type Happening,
  type Move,
  type Position,
  stakeOf,
  type TurnResult,
} from '@boxcars/eyes-have-it';
import type { Setup, Step } from '../../core/contract/game.js';
import { counted } from '../../text/phrases.js';

export type EyesState = GameState;
export type EyesStep = Step<GameState, Happening>;

/** How the first seat is taken to play: a computer as it really does, and a person perfectly. */
export const firstSeatPlay = ({ players }: Setup): 'classic' | 'perfect' =>
  players[0]?.computer === 'classic' ? 'classic' : 'perfect';

export const ownScore = ({ scores, seat }: Position): number => scores[seat];
export const otherScore = ({ scores, seat }: Position): number => scores[seat === 0 ? 1 : 0];

/** On the second seat's last turn, the points that win. Otherwise undefined. */
export function pointsNeeded(position: Position): number | undefined {
  const isLastTurn = position.seat === 1 && otherScore(position) >= position.rules.target;
  return isLastTurn ? otherScore(position) - ownScore(position) + 1 : undefined;
}

/** Whether this round is being played because the last one ended level at or past the target. */
export function isTieBreak({ results, round, rules }: GameState): boolean {
  const endOfLastRound = results.find((result) => result.round === round - 1 && result.seat === 1);
  if (!endOfLastRound) return false;
  const [first, second] = endOfLastRound.scores;
  return first === second && first >= rules.target;
}

/** What holding would bank: "11 points", or "11 x 2 = 22" after snake eyes. */
export function stakeText(turn: Position['turn'], times = 'x'): string {
  return turn.multiplier === 1
    ? counted(turn.points, 'point')
    : `${turn.points} ${times} ${turn.multiplier} = ${stakeOf(turn)}`;
}

export function turnText(turn: Position['turn']): string {
  const stake = turn.multiplier > 1 ? stakeText(turn) : stakeOf(turn);
  return `${stake} at stake after ${counted(turn.rollCount, 'roll')}`;
}

/** A turn on the score sheet: what it banked, or what ended it. */
export function sheetCell({ ending, change }: TurnResult): string {
  if (ending === 'double') return 'double';
  if (ending === 'box-cars') return 'box cars';
  return `+${change}`;
}

/** The state after an event that is known to be legal. */
export function after(position: Position, event: Move | Pair): GameState {
  const step = typeof event === 'string' ? applyMove(position, event) : applyRoll(position, event);
  if (!step.ok) throw new RangeError(step.message);
  return step.state;
}
