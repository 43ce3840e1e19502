import type { Seat } from '../two-seats/types.js';
import { LastTurns } from './last-turns.js';
import type { Matchup } from './matchup.js';
import { LEADS, MAX_STAKE } from './turn-graph.js';
import { type Holds, measureLostTurn, valueTurn } from './turn-values.js';

// Play changes little from one score to the next, so the chance of a lost turn is measured at only some of them.
const MEASURE_EVERY = 16;

/** The most that a solved chance can be wrong by. */
const LARGEST_ERROR = 1e-8;

export function countTableEntries(target: number): number {
  return 2 * target * target + 1;
}

/** Rounding can push a sum just outside 0 to 1. */
export function clampChance(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/**
 * Reads and improves a table of chances. For each seat and each pair of scores below the target, the table holds that
 * seat's chance when its turn ends on those scores. Its last entry is the first seat's chance in a tie-break.
 * Throughout, `own` and `other` are scores as the mover sees them, and `first` and `second` are scores by seat.
 */
export class Chances {
  readonly matchup: Matchup;
  readonly table: Float64Array;
  readonly #target: number;
  readonly #lastTurns: LastTurns;
  /** Working space. Each seat has its own, because in a tie-break the first seat's ends need a turn of the second. */
  readonly #endsBySeat: readonly [Float64Array, Float64Array];
  readonly #knownHolds: (Holds | undefined)[];

  constructor(matchup: Matchup, table: Float64Array) {
    this.matchup = matchup;
    this.table = table;
    this.#target = matchup.rules.target;
    this.#lastTurns = new LastTurns(matchup, this.#tieBreakChance);
    const length = this.#target + MAX_STAKE + 1;
    this.#endsBySeat = [new Float64Array(length), new Float64Array(length)];
    this.#knownHolds = new Array(table.length);
  }

  get kindsOfTurn(): number {
    return this.table.length + LEADS;
  }

  /**
   * A number below `kindsOfTurn`, shared by turns that a perfect seat plays the same way, such as last turns with the
   * same lead to make up. A few rare turns, such as tie-breaks, have none and get -1.
   */
  findKindOfTurn(seat: Seat, own: number, other: number): number {
    if (own < this.#target && other < this.#target) return this.#findEntry(seat, own, other);
    const lead = other - own;
    const isLastTurn = seat === 1 && lead >= 0 && lead <= MAX_STAKE;
    return isLastTurn ? this.table.length + lead : -1;
  }

  /** Values a whole turn from any scores, and leaves the detail in `nodeValues` and `rollValues`. */
  valueTurnFrom(seat: Seat, own: number, other: number): number {
    const ends = this.#endsBySeat[seat];
    const target = this.#target;
    if (own < target && other < target) {
      const start = this.#findEntry(seat, own, other);
      const toGo = target - own;
      ends.set(this.table.subarray(start, start + toGo));
      // The second seat wins by reaching the target. The first seat must then survive one more turn.
      if (seat === 0) this.#lastTurns.fill(ends.subarray(toGo, MAX_STAKE + 1), other);
      else ends.fill(1, toGo);
    } else {
      for (let added = 0; added <= MAX_STAKE; added++) ends[added] = this.afterTurn(seat, own + added, other);
    }
    const afterBoxCars = this.afterTurn(seat, 0, other);
    return valueTurn(ends, 0, afterBoxCars, this.#findHolds(seat, own, other));
  }

  /** A seat's chance when its turn ends on any scores. */
  afterTurn(seat: Seat, own: number, other: number): number {
    const target = this.#target;
    if (own < target && other < target) return this.table[this.#findEntry(seat, own, other)]!;
    if (seat === 1) {
      if (own === other) return 1 - this.#tieBreakChance;
      return own > other ? 1 : 0;
    }
    if (own >= other) return this.#lastTurns.chance(own, other);
    return 1 - this.valueTurnFrom(1, other, own);
  }

  /** Whether a sweep would leave a sample of the table unchanged. It would not for other strategies or a damaged table. */
  looksSettled(): boolean {
    const sample = [0, Math.floor(this.#target / 2), this.#target - 1];
    for (const own of sample) {
      for (const other of sample) {
        if (!this.#isSettledAt(0, own, other) || !this.#isSettledAt(1, own, other)) return false;
      }
    }
    return true;
  }

  /**
   * One pass over the table, which yields after each row. It goes from high scores to low, so that banking always leads
   * to values from this same pass.
   */
  *sweep(): Generator<void, void> {
    const { table } = this;
    const target = this.#target;
    const rowLength = target + MAX_STAKE + 1;
    this.#lastTurns.setTieBreakChance(this.#tieBreakChance);
    // The first seat's chance for every score that its turn can end on, with a row for each score of the second seat.
    const firstEnds = new Float64Array(target * rowLength);
    for (let second = 0; second < target; second++) {
      const pastTarget = firstEnds.subarray(second * rowLength + target, (second + 1) * rowLength);
      this.#lastTurns.fill(pastTarget, second);
      if (this.#lastTurns.looksAtScores) yield;
    }
    const secondEnds = new Float64Array(rowLength).fill(1);
    for (let first = target - 1; first >= 0; first--) {
      this.#sweepRow(first, firstEnds, secondEnds);
      yield;
    }
    table[table.length - 1] = this.valueTurnFrom(0, target, target);
  }

  get #tieBreakChance(): number {
    return this.table.at(-1)!;
  }

  /** Both scores must be below the target. */
  #findEntry(seat: Seat, own: number, other: number): number {
    return (seat * this.#target + other) * this.#target + own;
  }

  /** One seat's turn begins where the other's ended, so their two chances must add up to 1. */
  #isSettledAt(seat: Seat, own: number, other: number): boolean {
    const otherSeat = seat === 0 ? 1 : 0;
    const total = this.valueTurnFrom(seat, own, other) + this.afterTurn(otherSeat, other, own);
    return Math.abs(total - 1) < LARGEST_ERROR;
  }

  #sweepRow(first: number, firstEnds: Float64Array, secondEnds: Float64Array): void {
    const { table } = this;
    const rowLength = secondEnds.length;
    let firstLosesTurn = 0;
    let secondLosesTurn = 0;
    for (let second = this.#target - 1; second >= 0; second--) {
      const firstEntry = this.#findEntry(0, first, second);
      const secondEntry = this.#findEntry(1, second, first);
      const base = second * rowLength + first;
      const isMeasured = (this.#target - 1 - second) % MEASURE_EVERY === 0;

      firstEnds[base] = table[firstEntry]!;
      const firstAfterBoxCars = table[this.#findEntry(0, 0, second)]!;
      secondEnds[second] = 1 - valueTurn(firstEnds, base, firstAfterBoxCars, this.#findHolds(0, first, second));
      if (isMeasured) firstLosesTurn = measureLostTurn();

      const secondAfterBoxCars = table[this.#findEntry(1, 0, first)]!;
      const improved = 1 - valueTurn(secondEnds, second, secondAfterBoxCars, this.#findHolds(1, second, first));
      if (isMeasured) secondLosesTurn = measureLostTurn();

      // Two lost turns bring play back to these scores, so a change here would cause a smaller one in the next sweep,
      // and so on. Adding them all now makes the sweeps settle sooner, on the same values.
      const change = (improved - firstEnds[base]!) / (1 - firstLosesTurn * secondLosesTurn);
      firstEnds[base]! += change;
      secondEnds[second]! -= change * firstLosesTurn;
      table[secondEntry] = secondEnds[second]!;
      table[firstEntry] = firstEnds[base]!;
    }
  }

  /** How a seat plays a turn, or undefined if perfectly. A function's answers are kept for the turns that every sweep visits. */
  #findHolds(seat: Seat, own: number, other: number): Holds | undefined {
    const player = this.matchup.players[seat];
    if (!player) return undefined;
    if (player.everyTurn) return player.everyTurn;
    const ask = (): Holds => player.questioner.askTwice(seat, seat === 0 ? [own, other] : [other, own]);
    if (own >= this.#target || other >= this.#target) return ask();
    const entry = this.#findEntry(seat, own, other);
    this.#knownHolds[entry] ??= ask();
    return this.#knownHolds[entry];
  }
}
