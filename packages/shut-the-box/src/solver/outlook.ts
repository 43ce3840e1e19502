import type { DiceCount } from '@boxcars/dice';
import { diceAllowed, type Rules, scoreStanding, sumOf } from '../rules.js';
import { FLIPS, type Mask, TOTALS, valuesOf } from './masks.js';

/** How a box is played: for the goal, by the `highest` strategy, or evenly among the legal moves. */
export type StrategyName = 'perfect' | 'highest' | 'random';

/** Where a position is heading. */
export interface Outlook {
  /** The chance to shut the box or, for a `beat` goal, to beat that score. */
  readonly chance: number;
  readonly expectedScore: number;
}

export interface Aim {
  readonly rules: Rules;
  readonly strategy: StrategyName;
  /** Scores below this count towards the chance. */
  readonly beat: number;
  readonly chanceComesFirst: boolean;
}

// Sums taken in another order differ in their last bits, which must not pass for a better move.
const ROUNDING = 1e-13;

const differs = (left: number, right: number): boolean => Math.abs(left - right) > ROUNDING * Math.max(left, right);

/** The outlook of every set of standing tiles, worked out from the empty box up. */
export class Outlooks {
  readonly aim: Aim;
  /** By mask: the score if play stops there. */
  readonly scores: number[] = [];
  /** By mask: the numbers of dice that the strategy throws, each as often. */
  readonly dice: (readonly DiceCount[])[] = [];
  readonly #beforeDice: Outlook[] = [];

  constructor(aim: Aim) {
    this.aim = aim;
    for (let mask = 0; mask < 1 << aim.rules.tiles; mask++) {
      const standing = valuesOf(mask);
      this.scores.push(scoreStanding(standing, aim.rules.scoring));
      const dice = this.#diceThrown(mask, standing);
      this.dice.push(dice);
      this.#beforeDice.push(mask === 0 ? this.stopped(0) : mean(dice.map((count) => this.throwing(mask, count))));
    }
  }

  /** Negative when `left` serves the goal better. Ties for the best chance go to the better expected score. */
  compare(left: Outlook, right: Outlook): number {
    if (this.aim.chanceComesFirst && differs(left.chance, right.chance)) return right.chance - left.chance;
    return differs(left.expectedScore, right.expectedScore) ? left.expectedScore - right.expectedScore : 0;
  }

  beforeDice(mask: Mask): Outlook {
    return this.#beforeDice[mask]!;
  }

  stopped(mask: Mask): Outlook {
    const score = this.scores[mask]!;
    return { chance: Number(score < this.aim.beat), expectedScore: score };
  }

  throwing(mask: Mask, count: DiceCount): Outlook {
    const { outcomes, totalWeight } = TOTALS[count];
    let chance = 0;
    let expectedScore = 0;
    for (const { value: total, weight } of outcomes) {
      const after = this.afterRoll(mask, total);
      chance += weight * after.chance;
      expectedScore += weight * after.expectedScore;
    }
    return { chance: chance / totalWeight, expectedScore: expectedScore / totalWeight };
  }

  afterRoll(mask: Mask, total: number): Outlook {
    if (this.aim.strategy === 'random') {
      const flips = this.flipsPlayed(mask, total);
      return flips.length === 0 ? this.stopped(mask) : mean(flips.map((flip) => this.beforeDice(mask ^ flip)));
    }
    const flip = this.#chosenFlip(mask, total);
    return flip === 0 ? this.stopped(mask) : this.beforeDice(mask ^ flip);
  }

  /** The flips that the strategy plays for this roll, each as often. Empty when the box ends. */
  flipsPlayed(mask: Mask, total: number): readonly Mask[] {
    if (this.aim.strategy === 'random') return FLIPS[total]!.filter((flip) => (flip & mask) === flip);
    const flip = this.#chosenFlip(mask, total);
    return flip === 0 ? [] : [flip];
  }

  #chosenFlip(mask: Mask, total: number): Mask {
    let best = 0;
    for (const flip of FLIPS[total]!) {
      if ((flip & mask) !== flip) continue;
      if (this.aim.strategy === 'highest') return flip;
      if (best === 0 || this.compare(this.beforeDice(mask ^ flip), this.beforeDice(mask ^ best)) < 0) best = flip;
    }
    return best;
  }

  #diceThrown(mask: Mask, standing: readonly number[]): readonly DiceCount[] {
    const allowed = diceAllowed(standing, this.aim.rules.oneDie);
    if (allowed.length === 1 || this.aim.strategy === 'random') return allowed;
    if (this.aim.strategy === 'highest') return sumOf(standing) <= 6 ? [1] : [2];
    return this.compare(this.throwing(mask, 1), this.throwing(mask, 2)) <= 0 ? [1] : [2];
  }
}

function mean(outlooks: readonly Outlook[]): Outlook {
  if (outlooks.length === 1) return outlooks[0]!;
  return {
    chance: sumOf(outlooks.map(({ chance }) => chance)) / outlooks.length,
    expectedScore: sumOf(outlooks.map(({ expectedScore }) => expectedScore)) / outlooks.length,
  };
}
