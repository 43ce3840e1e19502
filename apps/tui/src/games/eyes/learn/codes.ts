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
export const codeOf = ({ scores, seat, rolls }: PuzzlePosition): string =>
  `${scores.join('-')}:${seat}:${rolls.map((roll) => roll.join('')).join()}`;

export function parseCode(code: string): PuzzlePosition {
  const [, first, second, seat, rolls] = /^(\d{1,4})-(\d{1,4}):([12]):([1-6]{2}(?:,[1-6]{2}){0,3})$/.exec(code) ?? [];
  if (!rolls) throw new RangeError('This is not the code of a turn.');
  return {
    scores: [Number(first), Number(second)],
    seat: Number(seat),
    rolls: rolls.split(',').map((faces) => [...faces].map(Number) as unknown as Pair),
  };
}

export const positionOf = ({ scores, seat, rolls }: PuzzlePosition): Position =>
  createPosition({ scores, seat: (seat - 1) as Seat, rolls });
