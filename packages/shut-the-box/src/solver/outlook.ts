import type { DiceCount, Roll } from '@boxcars/dice';
import { legalMoves, type Move, type Position } from '../position.js';
import { sumOf } from '../rules.js';
import { standingTiles } from '../tiles.js';
import type { Answers } from './answers.js';
import type { BoxGraph } from './box-graph.js';
import { type Mask, maskOf, valuesOf } from './masks.js';

/** How a box is played: for the goal, by the `highest` strategy, or evenly among the legal moves. */
export type StrategyName = 'perfect' | 'highest' | 'random';

/** Where a position is heading. */
export interface Outlook {
  /** The chance to shut the box or, for a `beat` goal, to beat that score. */
  readonly chance: number;
  readonly expectedScore: number;
}

export interface Aim {
  readonly strategy: StrategyName | Answers;
  /** By mask: what it is worth, from 0 to 1, to end there. Shutting, beating a score and winning a match differ only in this. */
  readonly payoffs: Float64Array;
  readonly chanceComesFirst: boolean;
}

// Sums taken in another order differ in their last bits, which must not pass for a better move.
const ROUNDING = 1e-13;

const differs = (left: number, right: number): boolean => Math.abs(left - right) > ROUNDING * Math.max(left, right);

const SIDES = { 1: 6, 2: 36 };

export const maskIn = ({ tiles }: Position): Mask => maskOf(standingTiles(tiles));

/** The outlook of every set of standing tiles, worked out from the empty box up. */
export class Outlooks {
  readonly graph: BoxGraph;
  readonly aim: Aim;
  /** By mask: the numbers of dice that the strategy throws, each as often. */
  readonly dice: (readonly DiceCount[])[] = [[]];
  /** By mask, before the dice are chosen. */
  readonly #chances: Float64Array;
  readonly #scores: Float64Array;
  /** Whether each kind of roll leads to one place, which spares the inner loops a list. */
  readonly #hasOneAnswer: boolean;

  constructor(graph: BoxGraph, aim: Aim) {
    this.graph = graph;
    this.aim = aim;
    this.#hasOneAnswer = aim.strategy === 'perfect' || aim.strategy === 'highest';
    this.#chances = new Float64Array(graph.size).fill(aim.payoffs[0]!, 0, 1);
    this.#scores = new Float64Array(graph.size);
    for (let mask = 1; mask < graph.size; mask++) {
      const dice = this.#diceThrown(mask);
      this.dice.push(dice);
      for (const count of dice) {
        const { chance, expectedScore } = this.#throwing(mask, count);
        this.#chances[mask]! += chance / dice.length;
        this.#scores[mask]! += expectedScore / dice.length;
      }
    }
  }

  beforeDice(mask: Mask): Outlook {
    return { chance: this.#chances[mask]!, expectedScore: this.#scores[mask]! };
  }

  of(position: Position): Outlook {
    const mask = maskIn(position);
    if (!position.roll) return position.dice && mask ? this.#throwing(mask, position.dice) : this.beforeDice(mask);
    const played = this.played(mask, this.graph.kindOf(position.roll), position.roll);
    if (played.length === 0) return { chance: this.aim.payoffs[mask]!, expectedScore: this.graph.scores[mask]! };
    const mean = (values: Float64Array): number => sumOf(played.map((next) => values[next]!)) / played.length;
    return { chance: mean(this.#chances), expectedScore: mean(this.#scores) };
  }

  /** The legal moves, best first. Ties for the best chance go to the better expected score. */
  ranked(position: Position): (Outlook & { readonly move: Move })[] {
    const mask = maskIn(position);
    const after = (move: Move): Outlook =>
      typeof move === 'string' ? this.#throwing(mask, move === 'one' ? 1 : 2) : this.beforeDice(mask ^ maskOf(move));
    return legalMoves(position)
      .map((move) => ({ move, ...after(move) }))
      .sort((left, right) => this.#compare(left.chance, left.expectedScore, right.chance, right.expectedScore));
  }

  /** Where the strategy goes on this kind of roll, or this very one, each as often. Empty when the box ends. */
  played(mask: Mask, kind: number, roll?: Roll): Mask[] {
    const { strategy } = this.aim;
    const { starts, next, kinds } = this.graph;
    const [from, to] = [starts[mask * kinds.length + kind]!, starts[mask * kinds.length + kind + 1]!];
    if (strategy === 'random' || from === to) return [...next.subarray(from, to)];
    if (typeof strategy === 'string') return [this.#chosen(from, to)];
    return (roll ? [roll] : kinds[kind]!.rolls).map((each) => strategy.next(mask, each));
  }

  /** By mask: the chance that the box comes there, and that it ends there, from this position or else from a full box. */
  flow(position?: Position): { readonly reached: Float64Array; readonly ended: Float64Array } {
    const { size, kinds, kindsOf, starts } = this.graph;
    const [reached, ended] = [new Float64Array(size), new Float64Array(size)];
    const start = position ? maskIn(position) : size - 1;
    const follow = (mask: Mask, kind: number, chance: number, roll?: Roll): void => {
      const from = starts[mask * kinds.length + kind]!;
      const to = starts[mask * kinds.length + kind + 1]!;
      if (from === to) ended[mask]! += chance;
      else if (this.#hasOneAnswer) reached[this.#chosen(from, to)]! += chance;
      else {
        const played = this.played(mask, kind, roll);
        for (const next of played) reached[next]! += chance / played.length;
      }
    };
    if (position?.roll) follow(start, this.graph.kindOf(position.roll), 1, position.roll);
    else reached[start] = 1;
    for (let mask = start; mask > 0; mask--) {
      if (reached[mask] === 0) continue;
      const dice = mask === start && position?.dice ? [position.dice] : this.dice[mask]!;
      for (const count of dice) {
        for (let kind = kindsOf[count][0]; kind < kindsOf[count][1]; kind++)
          follow(mask, kind, (reached[mask]! * kinds[kind]!.weight) / SIDES[count] / dice.length);
      }
    }
    ended[0]! += reached[0]!;
    return { reached, ended };
  }

  /** Negative when the left serves the goal better. */
  #compare(leftChance: number, leftScore: number, rightChance: number, rightScore: number): number {
    if (this.aim.chanceComesFirst && differs(leftChance, rightChance)) return rightChance - leftChance;
    return differs(leftScore, rightScore) ? leftScore - rightScore : 0;
  }

  #chosen(from: number, to: number): Mask {
    const { next } = this.graph;
    const chances = this.#chances;
    const scores = this.#scores;
    let best = next[from]!;
    if (this.aim.strategy === 'highest') return best;
    for (let place = from + 1; place < to; place++) {
      const other = next[place]!;
      if (this.#compare(chances[other]!, scores[other]!, chances[best]!, scores[best]!) < 0) best = other;
    }
    return best;
  }

  #throwing(mask: Mask, count: DiceCount): Outlook {
    const { kinds, kindsOf, starts, scores } = this.graph;
    let chance = 0;
    let expectedScore = 0;
    for (let kind = kindsOf[count][0]; kind < kindsOf[count][1]; kind++) {
      const { weight } = kinds[kind]!;
      const from = starts[mask * kinds.length + kind]!;
      const to = starts[mask * kinds.length + kind + 1]!;
      if (from === to) {
        chance += weight * this.aim.payoffs[mask]!;
        expectedScore += weight * scores[mask]!;
      }
      const played = this.#hasOneAnswer ? undefined : this.played(mask, kind);
      const ways = played ? played.length : Math.min(1, to - from);
      for (let way = 0; way < ways; way++) {
        const after = played ? played[way]! : this.#chosen(from, to);
        chance += (weight * this.#chances[after]!) / ways;
        expectedScore += (weight * this.#scores[after]!) / ways;
      }
    }
    return { chance: chance / SIDES[count], expectedScore: expectedScore / SIDES[count] };
  }

  #diceThrown(mask: Mask): readonly DiceCount[] {
    const allowed = this.graph.dice[mask]!;
    if (allowed.length === 1 || this.aim.strategy === 'random') return allowed;
    if (typeof this.aim.strategy !== 'string') return [this.aim.strategy.dice[mask]!];
    if (this.aim.strategy === 'highest') return sumOf(valuesOf(mask)) <= 6 ? [1] : [2];
    const [one, two] = [this.#throwing(mask, 1), this.#throwing(mask, 2)];
    return this.#compare(one.chance, one.expectedScore, two.chance, two.expectedScore) <= 0 ? [1] : [2];
  }
}
