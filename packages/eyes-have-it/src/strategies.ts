import { checkWholeNumber } from './checks.js';
import type { Position } from './progress.js';
import type { Move } from './scoring.js';

/** A way of choosing. */
export type Strategy = (position: Position) => Move;

/** Holds once the turn's points, before the multiplier, reach `points`. It looks at nothing else. */
export function holdAt(points: number): Strategy {
  checkWholeNumber('The points to hold at', points, 1);
  return ({ turn }) => (turn.points >= points ? 'hold' : 'roll');
}

export const CLASSIC_POINTS = 20;

/** The classic computer: `holdAt(20)`. It rolls on even when holding would win. */
export const classic: Strategy = holdAt(CLASSIC_POINTS);
