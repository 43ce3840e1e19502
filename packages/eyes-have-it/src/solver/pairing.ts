import type { Seat } from '../two-seats/types.js';
import { Accelerator } from './accelerator.js';
import { clampChance } from './chances.js';
import { type Finishes, listFinishes, listTieBreakFinishes } from './finishes.js';
import { checkPlaybook, type Playbook } from './playbook.js';
import { type Endings, listEndings } from './turn-endings.js';
import { MAX_STAKE } from './turn-graph.js';
import { findStart } from './turn-starts.js';

const SETTLED = 1e-10;
const ANY_STAKE = MAX_STAKE + 1;

/** The sum of chance times value over the stakes under `below`. A stake's value is `values[base + stake]`. */
function sumOverStakes({ stakes, chances }: Endings, values: Float64Array, base: number, below = ANY_STAKE): number {
  let sum = 0;
  for (let index = 0; index < stakes.length; index++) {
    const stake = stakes[index]!;
    if (stake >= below) break;
    sum += chances[index]! * values[base + stake]!;
  }
  return sum;
}

/** The reverse: shares out a number of turns among the stakes under `below`, adding to `visits[base + stake]`. */
function spreadOverStakes(
  { stakes, chances }: Endings,
  visits: Float64Array,
  base: number,
  turns: number,
  below = ANY_STAKE,
): void {
  for (let index = 0; index < stakes.length; index++) {
    const stake = stakes[index]!;
    if (stake >= below) break;
    visits[base + stake]! += chances[index]! * turns;
  }
}

/** How many times a game, on average, a seat's turn begins on these scores. */
export type VisitCounts = (seat: Seat, first: number, second: number) => number;

/**
 * A game between two fixed strategies. A round is the first seat's "opening" and then the second seat's "reply". With
 * no choices left, each is just a list of endings, and the game is a set of linear equations.
 *
 * Only box cars and ties lead back to lower scores. The values of the places that they lead to are called the
 * "setbacks". Given those, which are some 300 numbers, one sweep is exact, so only they need to settle.
 */
export class Pairing {
  readonly #target: number;
  readonly #rowLength: number;
  readonly #openings: readonly Endings[];
  readonly #replies: readonly Endings[];
  /** The first seat's chance, or else the number of visits, as an opening begins. Read with `#openingPlace`. */
  readonly #atOpening: Float64Array;
  /** The same as a reply begins. Read with `#replyPlace`. */
  readonly #atReply: Float64Array;
  readonly #finishes: Finishes;
  readonly #tieBreakFinishes: Finishes;
  /**
   * Where the three kinds of setback are in their array. After the first seat's box cars there is one for each score of
   * the second seat, from 0 on. After the second seat's there is one for each score of the first. The tie-break is last.
   */
  readonly #afterSecondsBoxCars: number;
  readonly #afterTie: number;

  constructor(first: Playbook, second: Playbook) {
    checkPlaybook(first);
    const { target } = first.rules;
    checkPlaybook(second, target);
    this.#target = target;
    this.#rowLength = target + MAX_STAKE + 1;
    this.#openings = listEndings(first);
    this.#replies = listEndings(second);
    this.#atOpening = new Float64Array((target + 1) ** 2);
    this.#atReply = new Float64Array((target + 1) * this.#rowLength);
    this.#finishes = listFinishes(this.#openings, this.#replies, target);
    this.#tieBreakFinishes = listTieBreakFinishes(this.#replies, target);
    this.#afterSecondsBoxCars = target;
    this.#afterTie = 2 * target;
  }

  /** The first seat's chance as the game begins. */
  findChance(): number {
    this.#settle((setbacks) => this.#sweepChances(setbacks));
    return clampChance(this.#atOpening[this.#openingPlace(0, 0)]!);
  }

  countVisits(): VisitCounts {
    this.#settle((setbacks) => this.#sweepVisits(setbacks));
    return (seat, first, second) => {
      if (seat === 0) return this.#atOpening[this.#openingPlace(first, second)]!;
      return this.#atReply[this.#replyPlace(first, second)]!;
    };
  }

  // The two grids run in different directions, so that the scores that a turn can end on are always side by side.

  #openingPlace(first: number, second: number): number {
    return first * (this.#target + 1) + second;
  }

  #replyPlace(first: number, second: number): number {
    return second * this.#rowLength + first;
  }

  #opening(first: number, second: number): Endings {
    return this.#openings[findStart(this.#target, 0, first, second)]!;
  }

  #reply(first: number, second: number): Endings {
    return this.#replies[findStart(this.#target, 1, first, second)]!;
  }

  #settle(sweep: (setbacks: Float64Array) => Float64Array): void {
    const accelerator = new Accelerator();
    let setbacks: Float64Array = new Float64Array(this.#afterTie + 1);
    let change = Number.POSITIVE_INFINITY;
    while (change >= SETTLED) {
      const next = sweep(setbacks);
      change = accelerator.improve(setbacks, next);
      setbacks = next;
    }
  }

  /** Works backwards from the end of the game, and gives better values for the setbacks. */
  #sweepChances(setbacks: Float64Array): Float64Array {
    const target = this.#target;
    const atOpening = this.#atOpening;
    const atReply = this.#atReply;
    const tied = this.#replyPlace(target, target);
    const { fallsShort, ties } = this.#tieBreakFinishes;
    for (let banked = 0; banked <= MAX_STAKE; banked++) {
      atReply[tied + banked] = fallsShort[banked]! + ties[banked]! * setbacks[this.#afterTie]!;
    }
    for (let first = target - 1; first >= 0; first--) this.#sweepRowOfChances(first, setbacks);

    const next = new Float64Array(setbacks.length);
    for (let score = 0; score < target; score++) {
      next[score] = atReply[this.#replyPlace(0, score)]!;
      next[this.#afterSecondsBoxCars + score] = atOpening[this.#openingPlace(score, 0)]!;
    }
    const tieBreak = this.#opening(target, target);
    const afterBanking = sumOverStakes(tieBreak, atReply, tied);
    const afterLosingTurn = tieBreak.lost * atReply[tied]!;
    // After box cars in a tie-break, the first seat's only hope is that the second rolls them too.
    const afterBoxCars = tieBreak.boxCars * this.#reply(0, target).boxCars * atOpening[this.#openingPlace(0, 0)]!;
    next[this.#afterTie] = afterBanking + afterLosingTurn + afterBoxCars;
    return next;
  }

  /**
   * This sweep will change a row's setback by about as much as it has just changed the one in the row before. Allowing
   * for that saves a quarter of the sweeps, and makes no difference once they have settled.
   */
  #guessAfterSecondsBoxCars(first: number, setbacks: Float64Array): number {
    const place = this.#afterSecondsBoxCars + first;
    if (first + 1 === this.#target) return setbacks[place]!;
    const lastChange = this.#atOpening[this.#openingPlace(first + 1, 0)]! - setbacks[place + 1]!;
    return setbacks[place]! + lastChange;
  }

  #sweepRowOfChances(first: number, setbacks: Float64Array): void {
    const target = this.#target;
    const atOpening = this.#atOpening;
    const atReply = this.#atReply;
    const firstOpening = findStart(target, 0, first, 0);
    const firstReply = findStart(target, 1, first, 0);
    const { fallsShort, ties } = this.#finishes;
    const afterRepliesBoxCars = this.#guessAfterSecondsBoxCars(first, setbacks);
    for (let second = target - 1; second >= 0; second--) {
      const start = firstOpening + second;
      const opening = this.#openings[start]!;
      const reply = this.#replies[firstReply + second]!;
      const openingPlace = this.#openingPlace(first, second);
      const replyPlace = this.#replyPlace(first, second);

      // The first seat's chance from each way that a turn can go, except for a lost turn.
      const finishing = fallsShort[start]! + ties[start]! * setbacks[this.#afterTie]!;
      const openingBanks = sumOverStakes(opening, atReply, replyPlace, target - first);
      const fromOpening = finishing + openingBanks + opening.boxCars * setbacks[second]!;
      const replyBanks = sumOverStakes(reply, atOpening, openingPlace, target - second);
      const fromReply = replyBanks + reply.boxCars * afterRepliesBoxCars;

      // Two lost turns come back to these scores.
      const chance = (fromOpening + opening.lost * fromReply) / (1 - opening.lost * reply.lost);
      atOpening[openingPlace] = chance;
      atReply[replyPlace] = fromReply + reply.lost * chance;
    }
  }

  /** Works forwards from the start of the game, and gives better counts for the setbacks. */
  #sweepVisits(setbacks: Float64Array): Float64Array {
    const target = this.#target;
    const atOpening = this.#atOpening.fill(0);
    const atReply = this.#atReply.fill(0);
    for (let score = 0; score < target; score++) {
      atReply[this.#replyPlace(0, score)] = setbacks[score]!;
      atOpening[this.#openingPlace(score, 0)] = setbacks[this.#afterSecondsBoxCars + score]!;
    }
    const tieBreaks = setbacks[this.#afterTie]!;
    const tieBreak = this.#opening(target, target);
    const tied = this.#replyPlace(target, target);
    atOpening[this.#openingPlace(target, target)] = tieBreaks;
    spreadOverStakes(tieBreak, atReply, tied, tieBreaks);
    atReply[tied] = tieBreaks * tieBreak.lost;
    atReply[this.#replyPlace(0, target)] = tieBreaks * tieBreak.boxCars;
    // Every game begins at 0-0, and comes back there when both seats roll box cars in a tie-break.
    atOpening[this.#openingPlace(0, 0)]! += 1 + tieBreaks * tieBreak.boxCars * this.#reply(0, target).boxCars;

    const next = new Float64Array(setbacks.length);
    for (let first = 0; first < target; first++) this.#sweepRowOfVisits(first, next);
    for (let banked = 0; banked <= MAX_STAKE; banked++) {
      next[this.#afterTie]! += atReply[tied + banked]! * this.#tieBreakFinishes.ties[banked]!;
    }
    return next;
  }

  #sweepRowOfVisits(first: number, nextSetbacks: Float64Array): void {
    const target = this.#target;
    const atOpening = this.#atOpening;
    const atReply = this.#atReply;
    const firstOpening = findStart(target, 0, first, 0);
    const firstReply = findStart(target, 1, first, 0);
    for (let second = 0; second < target; second++) {
      const start = firstOpening + second;
      const opening = this.#openings[start]!;
      const reply = this.#replies[firstReply + second]!;
      const openingPlace = this.#openingPlace(first, second);
      const replyPlace = this.#replyPlace(first, second);

      // Two lost turns come back to these scores.
      const timesOpened =
        (atOpening[openingPlace]! + reply.lost * atReply[replyPlace]!) / (1 - opening.lost * reply.lost);
      const timesReplied = atReply[replyPlace]! + opening.lost * timesOpened;
      atOpening[openingPlace] = timesOpened;
      atReply[replyPlace] = timesReplied;

      spreadOverStakes(opening, atReply, replyPlace, timesOpened);
      spreadOverStakes(reply, atOpening, openingPlace, timesReplied, target - second);
      nextSetbacks[this.#afterTie]! += this.#finishes.ties[start]! * timesOpened;
      nextSetbacks[second]! += opening.boxCars * timesOpened;
      nextSetbacks[this.#afterSecondsBoxCars + first]! += reply.boxCars * timesReplied;
    }
  }
}

/** The chance that one playbook, sitting first, beats another. It is much faster than `solve`. */
export function chanceBetween(first: Playbook, second: Playbook): number {
  return new Pairing(first, second).findChance();
}
