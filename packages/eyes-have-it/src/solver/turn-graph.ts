// Every state that a turn can be in, whatever the scores. Each is called a node, and is known by its number.
import { MAX_ROLLS } from '../rules.js';
import { HIGHEST_PLAIN_ROLL, LOWEST_PLAIN_ROLL, SNAKE_EYES_POINTS, stakeOf, type Turn } from '../scoring.js';

/** The ways that two dice can land. */
export const ALL_WAYS = 36;

/** 2-2, 3-3, 4-4 and 5-5. Box cars and snake eyes have one way each. */
export const LOSING_DOUBLES = 4;

function listTurns(): Turn[] {
  const turns: Turn[] = [];
  for (let rollCount = 0; rollCount <= MAX_ROLLS; rollCount++) {
    for (let snakeEyes = 0; snakeEyes <= rollCount; snakeEyes++) {
      const plainRolls = rollCount - snakeEyes;
      const multiplier = 1 << snakeEyes;
      for (let added = plainRolls * LOWEST_PLAIN_ROLL; added <= plainRolls * HIGHEST_PLAIN_ROLL; added++) {
        turns.push(Object.freeze({ rollCount, points: added + SNAKE_EYES_POINTS * snakeEyes, multiplier }));
      }
    }
  }
  return turns;
}

/** The turn at each node, ordered by rolls, then multiplier, then points. Node 0 is before the first roll. */
export const TURNS: readonly Turn[] = listTurns();

/** Nodes below this number can roll again: node 0, and the 174 that have a choice. */
export const OPEN_NODES = TURNS.findIndex((turn) => turn.rollCount === MAX_ROLLS);

/** What holding banks at each node. */
export const STAKES = Int32Array.from(TURNS, stakeOf);

export const MAX_STAKE = Math.max(...STAKES);

/** A last turn can make up a lead of 0 to `MAX_STAKE`. */
export const LEADS = MAX_STAKE + 1;

/** A turn's points and its multiplier are both below this, so each is one digit of a key in this base. */
const KEY_BASE = 64;

function makeKey({ rollCount, points, multiplier }: Turn): number {
  return (rollCount * KEY_BASE + multiplier) * KEY_BASE + points;
}

const NODE_BY_KEY = new Int16Array((MAX_ROLLS + 1) * KEY_BASE * KEY_BASE).fill(-1);
for (const [node, turn] of TURNS.entries()) NODE_BY_KEY[makeKey(turn)] = node;

/** The node of a turn, or -1 if no rolls lead to it. */
export function findNode(turn: Turn): number {
  const node = NODE_BY_KEY[makeKey(turn)] ?? -1;
  // Points that are out of range would give the key of some other turn.
  return TURNS[node]?.points === turn.points ? node : -1;
}

/** A row of open nodes with the same rolls and multiplier. Each has one point more than the one before it. */
export interface Run {
  readonly firstNode: number;
  readonly length: number;
  readonly multiplier: number;
  readonly firstStake: number;
  /** Where a 3 leads from the first node. The nodes for 4 to 11 follow it directly. */
  readonly afterThree: number;
  /** Where snake eyes lead from the first node. */
  readonly afterSnakeEyes: number;
}

function describeRun(firstNode: number): Run {
  const { rollCount, points, multiplier } = TURNS[firstNode]!;
  return {
    firstNode,
    length: TURNS.filter((turn) => turn.rollCount === rollCount && turn.multiplier === multiplier).length,
    multiplier,
    firstStake: STAKES[firstNode]!,
    afterThree: findNode({ rollCount: rollCount + 1, points: points + LOWEST_PLAIN_ROLL, multiplier }),
    afterSnakeEyes: findNode({
      rollCount: rollCount + 1,
      points: points + SNAKE_EYES_POINTS,
      multiplier: multiplier * 2,
    }),
  };
}

function listRuns(): Run[] {
  const runs: Run[] = [];
  let node = 0;
  while (node < OPEN_NODES) {
    const run = describeRun(node);
    runs.push(run);
    node += run.length;
  }
  return runs;
}

/** Every run, from the start of a turn to its end. */
export const RUNS: readonly Run[] = listRuns();
