import { MAX_ROLLS } from '../rules.js';
import { FRESH_TURN, stakeOf, type Turn } from '../scoring.js';

// A roll that is no double adds 3 to 11.
const LOWEST = 3;
const HIGHEST = 11;

function listTurns(): Turn[] {
  const turns: Turn[] = [];
  for (let rollCount = 0; rollCount <= MAX_ROLLS; rollCount++) {
    for (let snakes = 0; snakes <= rollCount; snakes++) {
      const others = rollCount - snakes;
      for (let added = others * LOWEST; added <= others * HIGHEST; added++) {
        turns.push(Object.freeze({ ...FRESH_TURN, rollCount, points: added + 2 * snakes, multiplier: 1 << snakes }));
      }
    }
  }
  return turns;
}

/** Every state of a live turn, called a node: by rolls, then multiplier, then points. Node 0 is the fresh turn. */
export const TURNS: readonly Turn[] = listTurns();

/** Nodes below this can roll again: the fresh turn and the 174 points of decision. */
export const OPEN_NODES = TURNS.findIndex((turn) => turn.rollCount === MAX_ROLLS);

const keyOf = ({ rollCount, points, multiplier }: Turn): number => (rollCount * 64 + multiplier) * 64 + points;
const NODE_BY_KEY = new Int16Array((MAX_ROLLS + 1) * 64 * 64).fill(-1);
for (const [node, turn] of TURNS.entries()) NODE_BY_KEY[keyOf(turn)] = node;

/** The node of a turn, or -1 if no rolls lead to it. */
export function nodeOf(turn: Turn): number {
  const node = NODE_BY_KEY[keyOf(turn)] ?? -1;
  return TURNS[node]?.points === turn.points ? node : -1;
}

/** Open nodes with the same rolls and multiplier, which differ only in points, one apart. */
export interface Run {
  readonly first: number;
  readonly length: number;
  readonly multiplier: number;
  /** The first node's stake. */
  readonly stake: number;
  /** Where a 3 leads from the first node. The nodes for 4 to 11 follow it directly. */
  readonly afterLowest: number;
  readonly afterSnakeEyes: number;
}

function runFrom(first: number): Run[] {
  const turn = TURNS[first]!;
  const { rollCount, points, multiplier } = turn;
  const length = TURNS.filter((other) => other.rollCount === rollCount && other.multiplier === multiplier).length;
  const afterLowest = nodeOf({ rollCount: rollCount + 1, points: points + LOWEST, multiplier });
  const afterSnakeEyes = nodeOf({ rollCount: rollCount + 1, points: points + 2, multiplier: multiplier * 2 });
  const run = { first, length, multiplier, stake: stakeOf(turn), afterLowest, afterSnakeEyes };
  return first + length < OPEN_NODES ? [...runFrom(first + length), run] : [run];
}

/** Every run, the end of the turn first. */
export const RUNS: readonly Run[] = runFrom(0);
export const STAKES = Int32Array.from(TURNS, stakeOf);
export const MAX_STAKE = Math.max(...STAKES);
