import type { Face } from './faces.js';

/** Where dice get their faces. Only `nextFace` is required. */
export interface DiceSource {
  /** Gives the face of one thrown die. */
  nextFace(): Face;
  /** Called for the die that stays in the hand when a pair throws only one, and to pass over rolls already made. */
  skipFace?(): void;
  /** Called as a turn begins. Rounds count from 1 and seats from 0. */
  startTurn?(round: number, seat: number): void;
  /** Called as a game begins, with its number from 1. */
  startGame?(game: number): void;
}
