import { type Seat, winnerOf } from '../scoring.js';
import { LastTurns } from './last-turns.js';
import type { Matchup } from './matchup.js';
import { MAX_STAKE } from './turn-graph.js';
import { type Holds, lossChanceOfLastTurn, valueTurn } from './turn-values.js';

// Play changes little from one score to the next, so the chance of a lost turn is measured at only some of them.
const MEASURE_EVERY = 16;

export function tableLength(target: number): number {
  return 2 * target * target + 1;
}

/**
 * Reads and improves a table of chances. The table holds, for each seat and each pair of scores below the target, that
 * seat's chance as its turn ends on them; its last entry is the first seat's chance in a tie at or past the target.
 */
export class Chances {
  readonly matchup: Matchup;
  readonly table: Float64Array;
  readonly #target: number;
  readonly #lastTurns: LastTurns;
  readonly #ends: readonly [Float64Array, Float64Array];
  readonly #knownHolds: (Holds | undefined)[];

  constructor(matchup: Matchup, table: Float64Array) {
    this.matchup = matchup;
    this.table = table;
    this.#target = matchup.rules.target;
    this.#lastTurns = new LastTurns(matchup, table.at(-1)!);
    const length = this.#target + MAX_STAKE + 1;
    this.#ends = [new Float64Array(length), new Float64Array(length)];
    this.#knownHolds = new Array(table.length);
  }

  /** Where the table keeps the chance of a seat whose turn ends on these scores, both below the target. */
  indexOf(seat: Seat, own: number, other: number): number {
    return (seat * this.#target + other) * this.#target + own;
  }

  get kindsOfTurn(): number {
    return this.table.length + MAX_STAKE + 1;
  }

  /** A number shared by turns that a perfect seat plays alike, such as last turns with the same lead to make up. -1 for the rarest. */
  kindOfTurn(seat: Seat, own: number, other: number): number {
    if (other < this.#target) return own < this.#target ? this.indexOf(seat, own, other) : -1;
    return seat === 1 && own <= other && other - own <= MAX_STAKE ? this.table.length + other - own : -1;
  }

  /** Values a whole turn from any scores, leaving the detail in `nodeValues` and `rollValues`. */
  valueTurnFrom(seat: Seat, own: number, other: number): number {
    // A row for each seat: in a tie-break, filling the first seat's means valuing a turn of the second.
    const ends = this.#ends[seat];
    const target = this.#target;
    if (own < target && other < target) {
      const start = this.indexOf(seat, own, other);
      const toGo = target - own;
      ends.set(this.table.subarray(start, start + toGo));
      if (seat === 0) this.#lastTurns.fill(ends.subarray(toGo, MAX_STAKE + 1), other);
      else ends.fill(1, toGo);
    } else {
      for (let added = 0; added <= MAX_STAKE; added++) ends[added] = this.afterTurn(seat, own + added, other);
    }
    return valueTurn(ends, 0, this.afterTurn(seat, 0, other), this.#holds(seat, own, other));
  }

  /** A seat's chance as its turn ends on any scores. */
  afterTurn(seat: Seat, own: number, other: number): number {
    const target = this.#target;
    if (own < target && other < target) return this.table[this.indexOf(seat, own, other)]!;
    if (seat === 1) return own === other ? 1 - this.table.at(-1)! : Number(winnerOf([other, own], target) === 1);
    if (own >= other) return this.#lastTurns.chance(own, other);
    return 1 - this.valueTurnFrom(1, other, own);
  }

  /** Whether a sweep would leave a sample of the table alone, as it would not for other strategies or a damaged table. */
  looksSettled(): boolean {
    const scores = [0, this.#target >> 1, this.#target - 1];
    const agrees = (seat: Seat, own: number, other: number): boolean =>
      Math.abs(this.valueTurnFrom(seat, own, other) + this.afterTurn(seat === 0 ? 1 : 0, other, own) - 1) < 1e-8;
    return scores.every((own) => scores.every((other) => agrees(0, own, other) && agrees(1, own, other)));
  }

  /** One pass over the table. It goes from high scores to low, so that banking always meets values of this pass. */
  *sweep(): Generator<void, void> {
    const { table } = this;
    const target = this.#target;
    const stride = target + MAX_STAKE + 1;
    this.#lastTurns.setTie(table.at(-1)!);
    const firstEnds = new Float64Array(target * stride);
    for (let second = 0; second < target; second++) {
      this.#lastTurns.fill(firstEnds.subarray(second * stride + target, (second + 1) * stride), second);
      if (this.#lastTurns.seesScores) yield;
    }
    const secondEnds = new Float64Array(stride).fill(1);
    for (let first = target - 1; first >= 0; first--) {
      this.#sweepRow(first, firstEnds, secondEnds);
      yield;
    }
    table[table.length - 1] = this.valueTurnFrom(0, target, target);
  }

  #sweepRow(first: number, firstEnds: Float64Array, secondEnds: Float64Array): void {
    const { table } = this;
    const stride = secondEnds.length;
    let [firstLoss, secondLoss] = [0, 0];
    for (let second = this.#target - 1; second >= 0; second--) {
      const afterFirst = this.indexOf(0, first, second);
      const afterSecond = this.indexOf(1, second, first);
      const base = second * stride + first;
      const isMeasured = (this.#target - 1 - second) % MEASURE_EVERY === 0;
      firstEnds[base] = table[afterFirst]!;
      secondEnds[second] = 1 - valueTurn(firstEnds, base, table[afterFirst - first]!, this.#holds(0, first, second));
      if (isMeasured) firstLoss = lossChanceOfLastTurn();
      const fresh = 1 - valueTurn(secondEnds, second, table[afterSecond - second]!, this.#holds(1, second, first));
      if (isMeasured) secondLoss = lossChanceOfLastTurn();
      // Two lost turns bring play back to these scores, so a change here would echo round that loop. Adding the echoes
      // now sets how fast the sweeps settle, never where.
      const change = (fresh - firstEnds[base]!) / (1 - firstLoss * secondLoss);
      firstEnds[base]! += change;
      secondEnds[second]! -= change * firstLoss;
      table[afterSecond] = secondEnds[second]!;
      table[afterFirst] = firstEnds[base]!;
    }
  }

  /** How a seat plays a turn. A function's answers are kept for the turns that every sweep visits. */
  #holds(seat: Seat, own: number, other: number): Holds | undefined {
    const { plays } = this.matchup;
    const play = plays[seat];
    if (!play || play.always) return play?.always;
    const ask = (): Holds => play.questioner.askTwice(seat, seat === 0 ? [own, other] : [other, own]);
    if (own >= this.#target || other >= this.#target) return ask();
    const index = this.indexOf(seat, own, other);
    this.#knownHolds[index] ??= ask();
    return this.#knownHolds[index];
  }
}
