import { createPosition, DEFAULT_RULES, legalMoves, type Position } from '@boxcars/shut-the-box';
import type { Valuer } from '../coach/valuer.js';
import { solveBox } from '../scenario.js';

export type PuzzleGoal = 'shut' | 'sum';

/** A puzzle or a lesson's question: a roll to answer under the default rules. */
export interface PuzzlePosition {
  readonly up: readonly number[];
  readonly roll: number;
  readonly goal: PuzzleGoal;
}

/** Such as 123568:8@shut. */
export const writeCode = ({ up, roll, goal }: PuzzlePosition): string => `${up.join('')}:${roll}@${goal}`;

export function parseCode(code: string): PuzzlePosition {
  const [, up, roll, goal] = /^([1-9]{1,9}):(\d\d?)@(shut|sum)$/.exec(code) ?? [];
  if (!up) throw new RangeError('This is not the code of a box.');
  return { up: [...up].map(Number), roll: Number(roll), goal: goal as PuzzleGoal };
}

/** Throws a `RangeError` unless the roll can come up with these tiles, and allows a flip. */
export function readPosition(code: string): Position {
  const { up, roll } = parseCode(code);
  const position = createPosition({ standing: up, roll });
  if (!position.roll || legalMoves(position).length === 0) throw new RangeError('There is no flip for this roll.');
  return position;
}

export const solveForGoal = (goal: PuzzleGoal): Valuer => solveBox(DEFAULT_RULES, { goal });
