import { wholeNumber } from './checks.js';
import type { Position } from './progress.js';
import type { Move } from './scoring.js';

/** A way of choosing. */
export type Strategy = (position: Position) => Move;

/** A way of choosing that is also handed the legal moves, as the solver does. Every `Strategy` is one. */
export type StrategyWithMoves = (position: Position, moves: Move[]) => Move;

/** Holds once the turn's points, before the multiplier, reach `points`. It looks at nothing else. */
export function holdAt(points: number): Strategy {
  wholeNumber('The points to hold at', points, 1);
  return ({ turn }) => (turn.points >= points ? 'hold' : 'roll');
}

/** The classic computer: `holdAt(20)`. It rolls on even with a win in hand. */
export const classic: Strategy = holdAt(20);
