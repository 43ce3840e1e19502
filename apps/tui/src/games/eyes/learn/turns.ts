import { type Pair, rollDistribution } from '@boxcars/dice';
import { MAX_ROLLS, type Turn } from '@boxcars/eyes-have-it';
import { groupedBy, range } from '../../../core/lists.js';

/** All the rolls that do the same to a turn. */
export interface RollKind {
  readonly name: string;
  readonly roll: Pair;
  /** In 36. */
  readonly ways: number;
}

const nameOf = ([first, second]: Pair): string =>
  first !== second ? String(first + second) : first === 1 || first === 6 ? `${first}-${second}` : 'double';
const rollOrder = ([first, second]: Pair): number => (first === second ? 12 + first : first + second);
const PAIRS = rollDistribution().outcomes.map(({ value }) => value);

export const ROLL_KINDS: readonly RollKind[] = groupedBy(
  PAIRS.toSorted((left, right) => rollOrder(left) - rollOrder(right)),
  nameOf,
).map((alike) => ({ name: nameOf(alike[0]), roll: alike[0], ways: alike.length }));

function turnsAfter(rollCount: number): Turn[] {
  return range(0, rollCount).flatMap((eyes) =>
    // Snake eyes add 2, and any other roll that scores from 3 to 11.
    range(3 * (rollCount - eyes), 11 * (rollCount - eyes)).map((points) => ({
      rollCount,
      points: points + 2 * eyes,
      multiplier: 2 ** eyes,
    })),
  );
}

/** Every turn that is still open, the fresh one first. */
export const TURNS: readonly Turn[] = range(0, MAX_ROLLS - 1).flatMap(turnsAfter);

/** Of these turns, the one most like another: in its doubling above all, then its rolls, then its points. */
export function nearestTurn(turns: readonly Turn[], { multiplier, rollCount, points }: Turn): Turn {
  const distance = (turn: Turn): number =>
    1e4 * Math.abs(turn.multiplier - multiplier) +
    100 * Math.abs(turn.rollCount - rollCount) +
    Math.abs(turn.points - points);
  return turns.reduce((best, turn) => (distance(turn) < distance(best) ? turn : best));
}
