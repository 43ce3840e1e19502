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
import { groupBy } from '../../../core/lists.js';
import type { Valuer } from './valuer.js';

/** All the rolls that allow the same flips. */
export interface RollKind {
  /** The total, or the faces where the flips go by them. */
  readonly name: string;
  readonly roll: Roll;
  /** Its chance in 36, whether of one die or two. */
  readonly ways: number;
}

/** A kind's name as it is shown: 7, or 3-4. */
export const formatRollKind = (name: string): string => name.replace(' ', '-');

function groupRolls(count: DiceCount, byFaces: boolean): RollKind[] {
  const rolls = rollDistribution(count).outcomes.map(({ value }) => value);
  const nameRoll = (roll: Roll): string => (byFaces ? roll.toSorted().join(' ') : String(totalOf(roll)));
  return groupBy(rolls, nameRoll).map((alike) => ({
    name: nameRoll(alike[0]),
    roll: alike[0],
    ways: (alike.length * 36) / rolls.length,
  }));
}

const knownKinds = new Map<string, RollKind[]>();

export function listRollKinds({ flips }: Rules, count: DiceCount): RollKind[] {
  const byFaces = needsFaces(flips);
  const key = `${count} ${byFaces}`;
  const kinds = knownKinds.get(key) ?? groupRolls(count, byFaces);
  knownKinds.set(key, kinds);
  return kinds;
}

/** A position in which the dice come next, and their number is settled. */
export type BeforeRoll = Position & { readonly dice: DiceCount };

export function findPositionAfter({ rules, tiles }: Position, move: Move): Position {
  if (typeof move === 'string') return { rules, tiles, roll: null, dice: move === 'one' ? 1 : 2 };
  const standing = standingTiles(tiles).filter((tile) => !move.includes(tile));
  return createPosition({ rules, standing });
}

/** Takes the best number of dice, where there is a choice. */
export function settleDice(position: Position, valuer: Valuer): BeforeRoll {
  if (position.dice) return { ...position, dice: position.dice };
  const [best] = valuer.moves(position);
  return { ...position, dice: best?.move === 'one' ? 1 : 2 };
}

export interface RollOutcome extends RollKind {
  /** The best flip. Undefined if the roll ends the box. */
  readonly flip: Flip | undefined;
  readonly value: number;
}

/** Each roll that can come next, with its best flip and what that is worth. */
export function listOutcomes(position: BeforeRoll, valuer: Valuer): RollOutcome[] {
  return listRollKinds(position.rules, position.dice).map((kind) => {
    const rolled = { ...position, roll: kind.roll };
    const [best] = valuer.moves(rolled);
    if (!best) return { ...kind, flip: undefined, value: valuer.value(rolled) };
    return { ...kind, flip: best.move as Flip, value: best.value };
  });
}
