import { MAX_STAKE, OPEN_NODES, RUNS, STAKES, TURNS } from './turn-graph.js';

/** Whether a strategy holds at each open node of one turn. */
export type Holds = Uint8Array;

/** The mover's chance at each node of the turn valued last. Shared, so that the inner loop allocates nothing. */
export const nodeValues = new Float64Array(TURNS.length);

/** Likewise, the chance after choosing to roll. */
export const rollValues = new Float64Array(OPEN_NODES);

/**
 * Works one turn backwards and gives the mover's chance at its start. `ends[base + n]` is the chance once the turn has
 * added n to the score, so `ends[base]` is a lost turn. Without `holds` the mover plays perfectly.
 */
export function valueTurn(ends: Float64Array, base: number, afterBoxCars: number, holds: Holds | undefined): number {
  const values = nodeValues;
  const rolls = rollValues;
  const stakes = STAKES;
  const losing = 4 * ends[base]! + afterBoxCars;
  for (let node = OPEN_NODES; node < values.length; node++) values[node] = ends[base + stakes[node]!]!;
  for (const { first, length, multiplier, stake, afterLowest, afterSnakeEyes } of RUNS) {
    // The values after a 3 to an 11. The next node needs the same ones, one along, so they slide.
    let v3 = 0;
    let v4 = values[afterLowest]!;
    let v5 = values[afterLowest + 1]!;
    let v6 = values[afterLowest + 2]!;
    let v7 = values[afterLowest + 3]!;
    let v8 = values[afterLowest + 4]!;
    let v9 = values[afterLowest + 5]!;
    let v10 = values[afterLowest + 6]!;
    let v11 = values[afterLowest + 7]!;
    for (let step = 0; step < length; step++) {
      v3 = v4;
      v4 = v5;
      v5 = v6;
      v6 = v7;
      v7 = v8;
      v8 = v9;
      v9 = v10;
      v10 = v11;
      v11 = values[afterLowest + step + 8]!;
      // Doubles aside, each total comes two, four or six ways.
      const scoring = 2 * (v3 + v4 + (v10 + v11)) + (4 * (v5 + v6 + (v8 + v9)) + 6 * v7);
      const roll = (scoring + (values[afterSnakeEyes + step]! + losing)) * (1 / 36);
      const hold = ends[base + stake + step * multiplier]!;
      rolls[first + step] = roll;
      values[first + step] = (holds === undefined ? hold > roll : holds[first + step] === 1) ? hold : roll;
    }
  }
  // The first roll is compulsory.
  values[0] = rolls[0]!;
  return values[0];
}

const ONLY_A_LOST_TURN = new Float64Array(MAX_STAKE + 1).fill(1, 0, 1);
const lastHolds: Holds = new Uint8Array(OPEN_NODES);

/** How often the turn valued last, as it was played, ends in a plain double. This overwrites its values. */
export function lossChanceOfLastTurn(): number {
  for (let node = 1; node < OPEN_NODES; node++) lastHolds[node] = Number(nodeValues[node] !== rollValues[node]);
  return valueTurn(ONLY_A_LOST_TURN, 0, 0, lastHolds);
}
