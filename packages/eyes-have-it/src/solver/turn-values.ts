import { ALL_WAYS, LOSING_DOUBLES, MAX_STAKE, OPEN_NODES, RUNS, STAKES, TURNS } from './turn-graph.js';

/** How one turn is played: 1 at each open node where the strategy holds, and 0 where it rolls. */
export type Holds = Uint8Array;

/** The mover's chance at each node of the turn that was valued last. Shared, so that the inner loop allocates nothing. */
export const nodeValues = new Float64Array(TURNS.length);

/** For the same turn, the mover's chance at each open node after choosing to roll. */
export const rollValues = new Float64Array(OPEN_NODES);

const RUNS_BACKWARDS = RUNS.toReversed();

/**
 * Works one turn backwards and gives the mover's chance at its start. `ends[base + n]` is the chance once the turn has
 * added n to the score, so `ends[base]` is a lost turn. Without `holds` the mover plays perfectly.
 */
export function valueTurn(ends: Float64Array, base: number, afterBoxCars: number, holds: Holds | undefined): number {
  // Nearly all of a solve is spent here, and local variables are faster than a module's.
  const values = nodeValues;
  const rolls = rollValues;
  const stakes = STAKES;
  const chanceOfOneWay = 1 / ALL_WAYS;
  const losing = LOSING_DOUBLES * ends[base]! + afterBoxCars;
  for (let node = OPEN_NODES; node < values.length; node++) values[node] = ends[base + stakes[node]!]!;
  for (const { firstNode, length, multiplier, firstStake, afterThree, afterSnakeEyes } of RUNS_BACKWARDS) {
    // The values after rolling each total. The next node has one more point, so it needs the same values moved by one.
    let after3 = 0;
    let after4 = values[afterThree]!;
    let after5 = values[afterThree + 1]!;
    let after6 = values[afterThree + 2]!;
    let after7 = values[afterThree + 3]!;
    let after8 = values[afterThree + 4]!;
    let after9 = values[afterThree + 5]!;
    let after10 = values[afterThree + 6]!;
    let after11 = values[afterThree + 7]!;
    for (let step = 0; step < length; step++) {
      after3 = after4;
      after4 = after5;
      after5 = after6;
      after6 = after7;
      after7 = after8;
      after8 = after9;
      after9 = after10;
      after10 = after11;
      after11 = values[afterThree + step + 8]!;
      // Without doubles, a total comes two, four or six ways. Keep the brackets: another order changes the last bits.
      const twoWays = after3 + after4 + (after10 + after11);
      const fourWays = after5 + after6 + (after8 + after9);
      const scoring = 2 * twoWays + (4 * fourWays + 6 * after7);
      const roll = (scoring + (values[afterSnakeEyes + step]! + losing)) * chanceOfOneWay;
      const hold = ends[base + firstStake + step * multiplier]!;
      const node = firstNode + step;
      const isHeld = holds === undefined ? hold > roll : holds[node] === 1;
      rolls[node] = roll;
      values[node] = isHeld ? hold : roll;
    }
  }
  // The first roll is compulsory.
  values[0] = rolls[0]!;
  return values[0];
}

/** With these ends, a turn's value is the chance that it banks nothing. */
const ONLY_A_LOST_TURN = new Float64Array(MAX_STAKE + 1);
ONLY_A_LOST_TURN[0] = 1;

const latestHolds: Holds = new Uint8Array(OPEN_NODES);

/** How often the turn that was valued last is lost to a plain double. This overwrites that turn's values. */
export function measureLostTurn(): number {
  for (let node = 1; node < OPEN_NODES; node++) latestHolds[node] = nodeValues[node] === rollValues[node] ? 0 : 1;
  return valueTurn(ONLY_A_LOST_TURN, 0, 0, latestHolds);
}
