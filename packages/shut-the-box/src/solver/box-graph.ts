import { type DiceCount, type Roll, rollDistribution } from '@boxcars/dice';
import { listFlips } from '../flips.js';
import { BOX_RULE_NAMES, type BoxRules, type FlipRule, HIGHEST_FACE, listDiceCounts, scoreStanding } from '../rules.js';
import { ALL_VALUES, includesAll, type Mask, removeTiles, toMask, toValues } from './masks.js';

/** The ways that one die or two can land. */
export const WAYS_TO_ROLL = { 1: 6, 2: 36 };

/** A face is 1 to 6, or 0 for a die that is not thrown. */
const FACE_KEYS = HIGHEST_FACE + 1;
export const ROLL_KEYS = FACE_KEYS * FACE_KEYS;

/** A different number below `ROLL_KEYS` for each roll. */
export function toRollKey(roll: Roll): number {
  return roll[0] * FACE_KEYS + (roll[1] ?? 0);
}

/** Rolls that allow the same flips, such as all those with one total. */
export interface RollKind {
  readonly rolls: readonly Roll[];
  /** How many rolls those are. */
  readonly ways: number;
  /** What they allow in a full box of twelve, the highest first. */
  readonly flips: readonly Mask[];
}

/** From the first number up to, but not including, the second. */
interface Range {
  readonly from: number;
  readonly to: number;
}

function groupRolls(dice: DiceCount, rule: FlipRule): RollKind[] {
  const kinds = new Map<string, RollKind>();
  for (const { value: roll } of rollDistribution(dice).outcomes) {
    const flips = listFlips(ALL_VALUES, roll, rule).map(toMask);
    const key = flips.join();
    const earlierRolls = kinds.get(key)?.rolls ?? [];
    const rolls = [...earlierRolls, roll];
    kinds.set(key, { rolls, ways: rolls.length, flips });
  }
  return [...kinds.values()];
}

/** Every position of a box, and every way from one to another. It is the same for every goal. */
export class BoxGraph {
  /** The number of masks. */
  readonly size: number;
  readonly fullBox: Mask;
  /** By mask: the score if play stops there. */
  readonly scores: Float64Array;
  /** By mask: the numbers of dice that may be thrown. */
  readonly dice: readonly (readonly DiceCount[])[];
  /** The kinds of roll of one die, and then of two. A kind is known by its index here. */
  readonly kinds: readonly RollKind[];
  readonly kindsByDice: Readonly<Record<DiceCount, Range>>;
  /** The masks that rolls can lead to, in one flat list for speed. `firstMove` and `endOfMoves` say where to look. */
  readonly moves: Int16Array;
  readonly #moveStarts: Int32Array;
  readonly #kindByRollKey = new Map<number, number>();

  constructor({ tiles, oneDie, scoring, flips = 'any' }: BoxRules) {
    this.size = 1 << tiles;
    this.fullBox = this.size - 1;
    const standing = Array.from({ length: this.size }, (_, mask) => toValues(mask));
    this.scores = Float64Array.from(standing, (values) => scoreStanding(values, scoring));
    this.dice = standing.map((values) => listDiceCounts(values, oneDie));

    const kindsOfOneDie = groupRolls(1, flips);
    this.kinds = [...kindsOfOneDie, ...groupRolls(2, flips)];
    this.kindsByDice = {
      1: { from: 0, to: kindsOfOneDie.length },
      2: { from: kindsOfOneDie.length, to: this.kinds.length },
    };
    for (const [kind, { rolls }] of this.kinds.entries()) {
      for (const roll of rolls) this.#kindByRollKey.set(toRollKey(roll), kind);
    }

    const moves: Mask[] = [];
    this.#moveStarts = new Int32Array(this.size * this.kinds.length + 1);
    let nextStart = 1;
    for (let mask = 0; mask < this.size; mask++) {
      for (const kind of this.kinds) {
        for (const flip of kind.flips) {
          if (includesAll(mask, flip)) moves.push(removeTiles(mask, flip));
        }
        this.#moveStarts[nextStart] = moves.length;
        nextStart += 1;
      }
    }
    this.moves = Int16Array.from(moves);
  }

  /** Roughly how many steps one pass through the graph takes. */
  get steps(): number {
    return this.#moveStarts.length + this.moves.length;
  }

  findKind(roll: Roll): number {
    return this.#kindByRollKey.get(toRollKey(roll))!;
  }

  /** Where in `moves` those for this mask and kind of roll begin. The highest flip is first. */
  firstMove(mask: Mask, kind: number): number {
    return this.#moveStarts[mask * this.kinds.length + kind]!;
  }

  /** One past the last of them. It equals `firstMove` when the roll ends the box. */
  endOfMoves(mask: Mask, kind: number): number {
    return this.#moveStarts[mask * this.kinds.length + kind + 1]!;
  }
}

// A program may try every rule in turn, and a graph of twelve tiles takes half a megabyte.
const MOST_GRAPHS_KEPT = 8;

const graphs = new Map<string, BoxGraph>();

/** The graph for these rules. The latest few are kept, and not built again. */
export function getGraph(rules: BoxRules): BoxGraph {
  const key = BOX_RULE_NAMES.map((name) => rules[name]).join();
  const graph = graphs.get(key) ?? new BoxGraph(rules);
  graphs.set(key, graph);
  if (graphs.size > MOST_GRAPHS_KEPT) {
    const [oldestKey] = graphs.keys();
    graphs.delete(oldestKey!);
  }
  return graph;
}
