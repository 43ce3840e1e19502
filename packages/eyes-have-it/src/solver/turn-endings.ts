import { countPatterns, type Playbook, unpackPattern } from './playbook.js';
import { ALL_WAYS, LOSING_DOUBLES, MAX_STAKE, OPEN_NODES, RUNS, STAKES, TURNS } from './turn-graph.js';
import type { Holds } from './turn-values.js';

/** How a turn ends when it is played one way. */
export interface Endings {
  /** What it can bank, ascending. */
  readonly stakes: Int16Array;
  /** The chance of banking each of those. */
  readonly chances: Float64Array;
  /** The chance of a plain double. */
  readonly lost: number;
  /** The chance of box cars. */
  readonly boxCars: number;
}

/** The ways to roll each total from 3 to 11 without a double. */
const WAYS = [2, 2, 4, 4, 6, 4, 4, 2, 2];

const reached = new Float64Array(TURNS.length);
const banked = new Float64Array(MAX_STAKE + 1);

/** The chance that a turn comes to each node. The next call overwrites the result. */
export function followTurn(holds: Holds): Float64Array {
  reached.fill(0);
  reached[0] = 1;
  for (const { firstNode, length, afterThree, afterSnakeEyes } of RUNS) {
    for (let step = 0; step < length; step++) {
      const oneWay = reached[firstNode + step]! / ALL_WAYS;
      if (oneWay === 0 || holds[firstNode + step]) continue;
      reached[afterSnakeEyes + step]! += oneWay;
      for (let overThree = 0; overThree < WAYS.length; overThree++) {
        reached[afterThree + step + overThree]! += oneWay * WAYS[overThree]!;
      }
    }
  }
  return reached;
}

function workOutEndings(holds: Holds): Endings {
  const chanceByNode = followTurn(holds);
  banked.fill(0);
  let meanRolls = 0;
  for (let node = 0; node < chanceByNode.length; node++) {
    const rollsAgain = node < OPEN_NODES && !holds[node];
    if (rollsAgain) meanRolls += chanceByNode[node]!;
    else banked[STAKES[node]!]! += chanceByNode[node]!;
  }
  const stakes: number[] = [];
  const chances: number[] = [];
  for (let stake = 1; stake <= MAX_STAKE; stake++) {
    if (banked[stake] === 0) continue;
    stakes.push(stake);
    chances.push(banked[stake]!);
  }
  return {
    stakes: new Int16Array(stakes),
    chances: new Float64Array(chances),
    lost: (meanRolls * LOSING_DOUBLES) / ALL_WAYS,
    boxCars: meanRolls / ALL_WAYS,
  };
}

const endingsByPlaybook = new WeakMap<Playbook, readonly Endings[]>();

/** The endings of each of a playbook's turns, by its place from `findStart`. They are kept for its later pairings. */
export function listEndings(playbook: Playbook): readonly Endings[] {
  const known = endingsByPlaybook.get(playbook);
  if (known) return known;
  const length = countPatterns(playbook);
  const byPattern = Array.from({ length }, (_, pattern) => workOutEndings(unpackPattern(playbook, pattern)));
  const byTurn = Array.from(playbook.turns, (pattern) => byPattern[pattern]!);
  endingsByPlaybook.set(playbook, byTurn);
  return byTurn;
}
