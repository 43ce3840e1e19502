import { checkPosition } from '../position.js';
import { FRESH_TURN } from '../scoring.js';
import type { Scores, Seat } from '../two-seats/types.js';
import type { Chances } from './chances.js';
import { OPEN_NODES, STAKES } from './turn-graph.js';
import { rollValues } from './turn-values.js';

/** Chances that differ by less than this differ only by rounding. */
const ROUNDING = 1e-13;

// A row has one bit for each node, so that the table stays in the processor's cache.
// Node n is bit `n & BIT_IN_BYTE` of byte `n >> BYTE_SHIFT`.
const BYTE_SHIFT = 3;
const BIT_IN_BYTE = 7;
const BYTES_IN_A_ROW = Math.ceil(OPEN_NODES / 8);

/** When the chances are equal, holding ends the game sooner. It is never chosen when it is sure to lose. */
export function holdingIsBest(hold: number, roll: number): boolean {
  return hold > 0 && hold >= roll - ROUNDING;
}

/** Where a perfect seat holds. A simulation meets the same scores again and again, so each turn is worked out once. */
export class BestHolds {
  readonly #chances: Chances;
  readonly #bits: Uint8Array;

  constructor(chances: Chances) {
    this.#chances = chances;
    this.#bits = new Uint8Array(chances.kindsOfTurn * BYTES_IN_A_ROW);
  }

  /** A turn's row, for `holdsAt`. Undefined for the few rare turns that are not kept. */
  findRow(seat: Seat, scores: Scores): number | undefined {
    const kind = this.#chances.findKindOfTurn(seat, scores[seat], scores[1 - seat]!);
    if (kind < 0) return undefined;
    const row = kind * BYTES_IN_A_ROW;
    if (!this.#bits[row]) this.#fillRow(row, seat, scores);
    return row;
  }

  holdsAt(row: number, node: number): boolean {
    const byte = this.#bits[row + (node >> BYTE_SHIFT)]!;
    return (byte & (1 << (node & BIT_IN_BYTE))) !== 0;
  }

  #fillRow(row: number, seat: Seat, scores: Scores): void {
    const chances = this.#chances;
    checkPosition({ rules: chances.matchup.rules, scores, seat, turn: FRESH_TURN });
    const own = scores[seat];
    const other = scores[1 - seat]!;
    chances.valueTurnFrom(seat, own, other);
    // Node 0 has no choice, so its bit is free to mark the row as filled.
    this.#bits[row] = 1;
    for (let node = 1; node < OPEN_NODES; node++) {
      const hold = chances.afterTurn(seat, own + STAKES[node]!, other);
      if (holdingIsBest(hold, rollValues[node]!)) this.#bits[row + (node >> BYTE_SHIFT)]! |= 1 << (node & BIT_IN_BYTE);
    }
  }
}
