import { type DiceCount, type Roll, rollDistribution, totalOf } from '@boxcars/dice';
import {
  createPosition,
  type Flip,
  type Move,
  needsFaces,
  type Position,
  type Rules,
  standingTiles,
} from '@boxcars/shut-the-box';
import { groupedBy } from '../../../core/lists.js';
import type { Valuer } from './valuer.js';

/** All the rolls that allow the same flips. */
export interface RollKind {
  /** The total, or the faces where the flips go by them. */
  readonly name: string;
  readonly roll: Roll;
  /** In 36, whether of one die or two. */
  readonly ways: number;
}

/** A kind's name as it is shown: 7, or 3-4. */
export const rollText = (name: string): string => name.replace(' ', '-');

function kindsOf(count: DiceCount, byFaces: boolean): RollKind[] {
  const rolls = rollDistribution(count).outcomes.map(({ value }) => value);
  const nameOf = (roll: Roll): string => (byFaces ? roll.toSorted().join(' ') : String(totalOf(roll)));
  return groupedBy(rolls, nameOf).map((alike) => ({
    name: nameOf(alike[0]),
    roll: alike[0],
    ways: (alike.length * 36) / rolls.length,
  }));
}

const kinds = new Map<string, RollKind[]>();

export function rollKinds({ flips }: Rules, count: DiceCount): RollKind[] {
  const key = `${count} ${needsFaces(flips)}`;
  return kinds.get(key) ?? (kinds.set(key, kindsOf(count, needsFaces(flips))).get(key) as RollKind[]);
}

/** A position in which the dice come next, and their number is settled. */
export type BeforeRoll = Position & { readonly dice: DiceCount };

export function positionAfter(position: Position, move: Move): Position {
  const { rules, tiles } = position;
  if (typeof move === 'string') return { rules, tiles, roll: null, dice: move === 'one' ? 1 : 2 };
  return createPosition({ rules, standing: standingTiles(tiles).filter((tile) => !move.includes(tile)) });
}

/** With the best number of dice, where there is a choice. */
export function withDiceSettled(position: Position, valuer: Valuer): BeforeRoll {
  return { ...position, dice: position.dice ?? (valuer.moves(position)[0]?.move === 'one' ? 1 : 2) };
}

export interface RollOutcome extends RollKind {
  /** The best flip. Undefined if the roll ends the box. */
  readonly flip: Flip | undefined;
  readonly value: number;
}

export function outcomesOf(position: BeforeRoll, valuer: Valuer): RollOutcome[] {
  return rollKinds(position.rules, position.dice).map((kind) => {
    const rolled = { ...position, roll: kind.roll };
    const [best] = valuer.moves(rolled);
    return { ...kind, flip: best?.move as Flip | undefined, value: best?.value ?? valuer.value(rolled) };
  });
}
