import { Accelerator } from './accelerator.js';
import { checkPlaybook, type Playbook } from './playbook.js';
import { type Endings, endingsIn } from './turn-endings.js';
import { MAX_STAKE } from './turn-graph.js';
import { indexOfStart } from './turn-starts.js';

const SETTLED = 1e-10;

/**
 * Only box cars and ties lead back to lower scores. Given what they lead to, which is some 300 numbers, one sweep is
 * exact, so those alone are iterated.
 */
function settle(target: number, sweep: (returns: Float64Array) => Float64Array): void {
  const accelerator = new Accelerator();
  for (let returns: Float64Array = new Float64Array(2 * target + 1); ; ) {
    const next = sweep(returns);
    if (accelerator.improve(returns, next) < SETTLED) return;
    returns = next;
  }
}

/** What the stakes under `below` are worth. */
function gathered({ stakes, chances }: Endings, values: Float64Array, base: number, below = MAX_STAKE + 1): number {
  let sum = 0;
  for (let each = 0; each < stakes.length; each++) {
    const stake = stakes[each]!;
    if (stake >= below) break;
    sum += chances[each]! * values[base + stake]!;
  }
  return sum;
}

function scatter(
  { stakes, chances }: Endings,
  visits: Float64Array,
  base: number,
  weight: number,
  below = MAX_STAKE + 1,
): void {
  for (let each = 0; each < stakes.length && stakes[each]! < below; each++)
    visits[base + stakes[each]!]! += chances[each]! * weight;
}

/** Two fixed strategies, seated. Each turn is then just a list of endings, and the game a set of linear equations. */
export class Pairing {
  readonly #target: number;
  readonly #stride: number;
  readonly #first: (start: number) => Endings;
  readonly #second: (start: number) => Endings;
  /** As a round begins, by `first * stride + second`; as the second seat's turn begins, by `second * stride + first`. */
  readonly #atRound: Float64Array;
  readonly #atReply: Float64Array;
  /**
   * By the place in `atReply` of a last turn: how often it draws level, and how often it falls short. At the place of
   * a round below the target: how often the first seat reaches the target at once, and the reply then does so.
   */
  readonly #level: Float64Array;
  readonly #short: Float64Array;

  constructor(first: Playbook, second: Playbook) {
    checkPlaybook(first);
    const { target } = first.rules;
    checkPlaybook(second, target);
    const stride = target + MAX_STAKE + 1;
    const grid = (): Float64Array => new Float64Array((target + 1) * stride);
    [this.#target, this.#stride, this.#first, this.#second] = [target, stride, endingsIn(first), endingsIn(second)];
    [this.#atRound, this.#atReply, this.#level, this.#short] = [grid(), grid(), grid(), grid()];
    for (let behind = 0; behind <= target; behind++) {
      this.#short.fill(1, behind * stride + target, (behind + 1) * stride);
      for (let ahead = target; ahead <= behind + MAX_STAKE; ahead++) this.#valueLastTurn(ahead, behind);
      if (behind < target) this.#addUpFinishes(behind);
    }
  }

  /** The first seat's chance as the game begins. */
  chance(): number {
    settle(this.#target, (returns) => this.#sweepChances(returns));
    return Math.min(1, Math.max(0, this.#atRound[0]!));
  }

  /** How many times a game, on average, a seat's turn begins on these scores. */
  visits(): (seat: 0 | 1, first: number, second: number) => number {
    settle(this.#target, (returns) => this.#sweepVisits(returns));
    const stride = this.#stride;
    return (seat, first, second) =>
      seat === 0 ? this.#atRound[first * stride + second]! : this.#atReply[second * stride + first]!;
  }

  // In `returns`: after the first seat's box cars, by the second's score; after the second's, by the first's; a tie.

  #sweepChances(returns: Float64Array): Float64Array {
    const [target, stride, atRound, atReply] = [this.#target, this.#stride, this.#atRound, this.#atReply];
    const [next, tie] = [new Float64Array(returns.length), returns[2 * target]!];
    for (let place = target * stride + target; place < atReply.length; place++)
      atReply[place] = this.#short[place]! + this.#level[place]! * tie;
    for (let first = target - 1; first >= 0; first--) this.#sweepRowOfChances(first, returns);
    for (let score = 0; score < target; score++) {
      next[score] = atReply[score * stride]!;
      next[target + score] = atRound[score * stride]!;
    }
    const [tieBreak, afterBoxCars] = this.#tieBreak();
    const level = target * stride + target;
    next[2 * target] =
      gathered(tieBreak, atReply, level) +
      tieBreak.lost * atReply[level]! +
      tieBreak.boxCars * afterBoxCars.boxCars * atRound[0]!;
    return next;
  }

  #sweepVisits(returns: Float64Array): Float64Array {
    const [target, stride] = [this.#target, this.#stride];
    const [atRound, atReply] = [this.#atRound.fill(0), this.#atReply.fill(0)];
    const [next, ties] = [new Float64Array(returns.length), returns[2 * target]!];
    for (let score = 0; score < target; score++) {
      atReply[score * stride] = returns[score]!;
      atRound[score * stride] = returns[target + score]!;
    }
    const [tieBreak, afterBoxCars] = this.#tieBreak();
    const level = target * stride + target;
    atRound[level] = ties;
    scatter(tieBreak, atReply, level, ties);
    atReply[level] = ties * tieBreak.lost;
    atReply[target * stride] = ties * tieBreak.boxCars;
    atRound[0]! += 1 + ties * tieBreak.boxCars * afterBoxCars.boxCars;
    for (let first = 0; first < target; first++) this.#sweepRowOfVisits(first, next);
    for (let second = 0; second <= target; second++) {
      for (let place = second * stride + target; place < (second + 1) * stride; place++)
        next[2 * target]! += atReply[place]! * this.#level[place]!;
    }
    return next;
  }

  #sweepRowOfChances(first: number, returns: Float64Array): void {
    const [target, stride, atRound, atReply] = [this.#target, this.#stride, this.#atRound, this.#atReply];
    for (let second = target - 1; second >= 0; second--) {
      const opening = this.#first(indexOfStart(target, 0, first, second));
      const reply = this.#second(indexOfStart(target, 1, first, second));
      const place = second * stride + first;
      const finishing = this.#short[place]! + this.#level[place]! * returns[2 * target]!;
      const afterOpening =
        finishing + gathered(opening, atReply, place, target - first) + opening.boxCars * returns[second]!;
      const afterReply =
        gathered(reply, atRound, first * stride + second, target - second) + reply.boxCars * returns[target + first]!;
      // Two lost turns come back to these scores.
      const chance = (afterOpening + opening.lost * afterReply) / (1 - opening.lost * reply.lost);
      atRound[first * stride + second] = chance;
      atReply[second * stride + first] = afterReply + reply.lost * chance;
    }
  }

  #sweepRowOfVisits(first: number, next: Float64Array): void {
    const [target, stride, atRound, atReply] = [this.#target, this.#stride, this.#atRound, this.#atReply];
    for (let second = 0; second < target; second++) {
      const opening = this.#first(indexOfStart(target, 0, first, second));
      const reply = this.#second(indexOfStart(target, 1, first, second));
      const round = first * stride + second;
      const replying = second * stride + first;
      atRound[round] = (atRound[round]! + reply.lost * atReply[replying]!) / (1 - opening.lost * reply.lost);
      atReply[replying]! += opening.lost * atRound[round]!;
      scatter(opening, atReply, replying, atRound[round]!);
      scatter(reply, atRound, round, atReply[replying]!, target - second);
      next[second]! += opening.boxCars * atRound[round]!;
      next[target + first]! += reply.boxCars * atReply[replying]!;
    }
  }

  #valueLastTurn(first: number, second: number): void {
    const { stakes, chances, lost } = this.#second(indexOfStart(this.#target, 1, first, second));
    const lead = first - second;
    let level = lead === 0 ? lost : 0;
    let wins = 0;
    for (let each = stakes.length - 1; each >= 0 && stakes[each]! >= lead; each--) {
      if (stakes[each] === lead) level = chances[each]!;
      else wins += chances[each]!;
    }
    this.#level[second * this.#stride + first] = level;
    this.#short[second * this.#stride + first] = 1 - level - wins;
  }

  /** These are the same in every sweep. Rising scores read only places that are past the target or still empty. */
  #addUpFinishes(second: number): void {
    for (let first = 0; first < this.#target; first++) {
      const [opening, place] = [
        this.#first(indexOfStart(this.#target, 0, first, second)),
        second * this.#stride + first,
      ];
      this.#level[place] = gathered(opening, this.#level, place);
      this.#short[place] = gathered(opening, this.#short, place);
    }
  }

  /** The first seat's turn in a tie-break, and the second's if that ended in box cars. */
  #tieBreak(): readonly [Endings, Endings] {
    const target = this.#target;
    return [this.#first(indexOfStart(target, 0, target, target)), this.#second(indexOfStart(target, 1, 0, target))];
  }
}

/** The chance that one playbook, sitting first, beats another. It takes a small fraction of what `solve` does. */
export function chanceBetween(first: Playbook, second: Playbook): number {
  return new Pairing(first, second).chance();
}
