import { DEFAULT_RULES } from '@boxcars/shut-the-box';
import type { Valuer } from '../coach/valuer.js';
import { valuerWithin } from '../scenario.js';

/** A puzzle or a lesson's question: a roll to answer under the default rules. */
export interface PuzzlePosition {
  readonly up: readonly number[];
  readonly roll: number;
  readonly goal: 'shut' | 'sum';
}

/** Such as 123568:8@shut. */
export const codeOf = ({ up, roll, goal }: PuzzlePosition): string => `${up.join('')}:${roll}@${goal}`;

export function parseCode(code: string): PuzzlePosition {
  const [, up, roll, goal] = /^([1-9]{1,9}):(\d\d?)@(shut|sum)$/.exec(code) ?? [];
  if (!up) throw new RangeError('This is not the code of a box.');
  return { up: [...up].map(Number), roll: Number(roll), goal: goal as PuzzlePosition['goal'] };
}

export const valuerTo = (goal: PuzzlePosition['goal']): Valuer => valuerWithin(DEFAULT_RULES, { goal });
