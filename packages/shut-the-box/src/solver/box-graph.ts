import { type DiceCount, type Roll, rollDistribution } from '@boxcars/dice';
import { flipsAllowed } from '../flips.js';
import { diceAllowed, type Rules, scoreStanding } from '../rules.js';
import { ALL_VALUES, type Mask, maskOf, valuesOf } from './masks.js';

/** Rolls that allow the same flips, such as all those with one total. */
export interface RollKind {
  readonly weight: number;
  readonly rolls: readonly Roll[];
  /** The highest first. */
  readonly flips: readonly Mask[];
}

/** Every position of a box and every way from one to another, whatever it is played for. */
export class BoxGraph {
  readonly size: number;
  /** By mask: the score if play stops there, and the numbers of dice that may be thrown. */
  readonly scores: Float64Array;
  readonly dice: readonly (readonly DiceCount[])[];
  /** The kinds of roll of one die, and then of two. */
  readonly kinds: RollKind[] = [];
  /** For each number of dice, its first kind and one past its last. */
  readonly kindsOf: Readonly<Record<DiceCount, readonly [from: number, to: number]>>;
  /** The masks that a roll can lead to lie in `next`, from `starts[mask * kinds.length + kind]` to the next start. */
  readonly starts: Int32Array;
  readonly next: Int16Array;
  readonly #kindByRoll = new Map<number, number>();

  constructor({ tiles, oneDie, scoring, flips = 'any' }: Rules) {
    const addKinds = (count: DiceCount): readonly [number, number] => {
      const [from, known] = [this.kinds.length, new Map<string, number>()];
      for (const { value: roll } of rollDistribution(count).outcomes) {
        const allowed = flipsAllowed(ALL_VALUES, roll, flips).map(maskOf);
        const kind = known.get(String(allowed)) ?? this.kinds.length;
        const rolls = [...(this.kinds[kind]?.rolls ?? []), roll];
        this.kinds[kind] = { weight: rolls.length, rolls, flips: allowed };
        known.set(String(allowed), kind);
        this.#kindByRoll.set(rollKeyOf(roll), kind);
      }
      return [from, this.kinds.length];
    };
    this.size = 1 << tiles;
    this.kindsOf = { 1: addKinds(1), 2: addKinds(2) };
    const standing = Array.from({ length: this.size }, (_, mask) => valuesOf(mask));
    this.scores = Float64Array.from(standing, (values) => scoreStanding(values, scoring));
    this.dice = standing.map((values) => diceAllowed(values, oneDie));
    const next: Mask[] = [];
    this.starts = new Int32Array(this.size * this.kinds.length + 1);
    for (let mask = 0, place = 1; mask < this.size; mask++) {
      for (const kind of this.kinds) {
        for (const flip of kind.flips) if ((flip & mask) === flip) next.push(mask ^ flip);
        this.starts[place++] = next.length;
      }
    }
    this.next = Int16Array.from(next);
  }

  kindOf(roll: Roll): number {
    return this.#kindByRoll.get(rollKeyOf(roll))!;
  }
}

export const ROLL_KEYS = 49;
export const rollKeyOf = (roll: Roll): number => roll[0] * 7 + (roll[1] ?? 0);

// A program may try every rule in turn, and a graph of twelve tiles takes half a megabyte.
const MOST_KEPT = 8;

const graphs = new Map<string, BoxGraph>();

export function graphFor(rules: Rules): BoxGraph {
  const key = [rules.tiles, rules.oneDie, rules.scoring, rules.flips].join();
  const graph = graphs.get(key) ?? new BoxGraph(rules);
  graphs.set(key, graph);
  for (const oldest of [...graphs.keys()].slice(0, -MOST_KEPT)) graphs.delete(oldest);
  return graph;
}
