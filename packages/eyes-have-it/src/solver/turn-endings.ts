import { countOfPatterns, holdsOf, type Playbook } from './playbook.js';
import { MAX_STAKE, OPEN_NODES, RUNS, STAKES, TURNS } from './turn-graph.js';
import type { Holds } from './turn-values.js';

/** How a turn ends when it is played one way. */
export interface Endings {
  /** What it can bank, ascending, and how often. */
  readonly stakes: Int16Array;
  readonly chances: Float64Array;
  readonly lost: number;
  readonly boxCars: number;
}

// Doubles aside, the ways to roll each total from 3 to 11.
const WAYS = [2, 2, 4, 4, 6, 4, 4, 2, 2];
const RUNS_IN_ORDER = RUNS.toReversed();

const reached = new Float64Array(TURNS.length);
const banked = new Float64Array(MAX_STAKE + 1);

/** How often a turn comes to each node, valid until the next call. */
export function nodesReached(holds: Holds): Float64Array {
  reached.fill(0)[0] = 1;
  for (const { first, length, afterLowest, afterSnakeEyes } of RUNS_IN_ORDER) {
    for (let step = 0; step < length; step++) {
      const each = reached[first + step]! / 36;
      if (each === 0 || holds[first + step]) continue;
      reached[afterSnakeEyes + step]! += each;
      for (let total = 0; total < WAYS.length; total++) reached[afterLowest + step + total]! += each * WAYS[total]!;
    }
  }
  return reached;
}

function endingsOf(holds: Holds): Endings {
  nodesReached(holds);
  banked.fill(0);
  let rolls = 0;
  for (let node = 0; node < reached.length; node++) {
    if (node < OPEN_NODES && !holds[node]) rolls += reached[node]!;
    else banked[STAKES[node]!]! += reached[node]!;
  }
  const [stakes, chances]: [number[], number[]] = [[], []];
  for (let stake = 1; stake <= MAX_STAKE; stake++) {
    if (banked[stake] === 0) continue;
    stakes.push(stake);
    chances.push(banked[stake]!);
  }
  return {
    stakes: new Int16Array(stakes),
    chances: new Float64Array(chances),
    lost: (rolls * 4) / 36,
    boxCars: rolls / 36,
  };
}

/** The endings of a playbook's turns, by `indexOfStart`. Each pattern is worked out when it is first met. */
export function endingsIn(playbook: Playbook): (start: number) => Endings {
  const known = new Array<Endings | undefined>(countOfPatterns(playbook)).fill(undefined);
  return (start) => {
    const pattern = playbook.turns[start]!;
    known[pattern] ??= endingsOf(holdsOf(playbook, pattern));
    return known[pattern];
  };
}
