import type { Pair } from '@boxcars/dice';
import { createPosition, type Position, type Scores, type Seat } from '@boxcars/eyes-have-it';

/** A puzzle or a lesson's question, in a game to the default target. */
export interface PuzzlePosition {
  /** The first seat's first. */
  readonly scores: Scores;
  /** From 1. The second seat plays against the classic computer, and the first against perfect play. */
  readonly seat: number;
  readonly rolls: readonly Pair[];
}

/** Such as 112-74:2:56,45,11. */
export function writeCode({ scores, seat, rolls }: PuzzlePosition): string {
  const faces = rolls.map((roll) => roll.join(''));
  return `${scores.join('-')}:${seat}:${faces.join(',')}`;
}

const CODE = /^(\d{1,4})-(\d{1,4}):([12]):([1-6]{2}(?:,[1-6]{2}){0,3})$/;

export function parseCode(code: string): PuzzlePosition {
  const [, first, second, seat, rolls] = CODE.exec(code) ?? [];
  if (!rolls) throw new RangeError('This is not the code of a turn.');
  return {
    scores: [Number(first), Number(second)],
    seat: Number(seat),
    rolls: rolls.split(',').map((faces) => [Number(faces[0]), Number(faces[1])] as Pair),
  };
}

/** Throws a `RangeError` if the game would be over, or the rolls would have ended the turn. */
export function makePosition({ scores, seat, rolls }: PuzzlePosition): Position {
  return createPosition({ scores, seat: (seat - 1) as Seat, rolls });
}

export const readPosition = (code: string): Position => makePosition(parseCode(code));
