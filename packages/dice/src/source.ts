import type { Face } from './faces.js';

/** Where dice get their faces. Only `nextFace` is required. */
export interface DiceSource {
  /** Gives the face of one thrown die. */
  nextFace(): Face;
  /** Called for the die that stays in the hand when a pair throws only one. */
  skipFace?(): void;
  /** Called as a turn begins. Rounds count from 1 and seats from 0. */
  startTurn?(round: number, seat: number): void;
  /** A source for the second or a later game that one pair plays, where that would otherwise repeat the first. */
  forGame?(game: number): DiceSource;
}
