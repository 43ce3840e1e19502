import type { DiceCount, Roll } from '@boxcars/dice';
import { legalMoves, type Move, type Position } from '../position.js';
import { addUp, isLowTotal } from '../rules.js';
import { standingTiles } from '../tiles.js';
import type { Answers } from './answers.js';
import { type BoxGraph, WAYS_TO_ROLL } from './box-graph.js';
import { type Mask, removeTiles, SHUT_BOX, toMask, toValues } from './masks.js';

/** How a box is played: for the goal, by the `highest` strategy, or evenly among the legal moves. */
export type StrategyName = 'perfect' | 'highest' | 'random';

/** Where a position is heading. */
export interface Outlook {
  /** The chance to shut the box or, for a `beat` goal, to beat that score. */
  readonly chance: number;
  readonly expectedScore: number;
}

/** How a box is played, and what for. */
export interface PlayPlan {
  readonly strategy: StrategyName | Answers;
  /** By mask: what it is worth, from 0 to 1, to end there. Shutting, beating a score and winning a match differ only in this. */
  readonly payoffs: Float64Array;
  /** Whether moves are compared by chance and then by expected score, or by expected score alone. */
  readonly chanceComesFirst: boolean;
}

/** Where a box goes from some position on. */
export interface Flow {
  /** By mask: the chance that the box comes there. */
  readonly reached: Float64Array;
  /** By mask: the chance that the box ends there. */
  readonly ended: Float64Array;
}

// Adding in another order changes the last bits of a sum. That must not look like a better move.
const ROUNDING = 1e-13;

function differs(left: number, right: number): boolean {
  return Math.abs(left - right) > ROUNDING * Math.max(left, right);
}

function readMask({ tiles }: Position): Mask {
  return toMask(standingTiles(tiles));
}

/** The outlook of every set of standing tiles, worked out from the empty box up. */
export class Outlooks {
  readonly graph: BoxGraph;
  /** By mask: the numbers of dice that the strategy throws, each equally often. A shut box has none. */
  readonly dice: (readonly DiceCount[])[] = [[]];
  readonly #plan: PlayPlan;
  /** By mask, before the dice are chosen. */
  readonly #chances: Float64Array;
  readonly #expectedScores: Float64Array;
  /** Whether each kind of roll leads to one mask. The inner loops then need not make a list, which is slow. */
  readonly #hasOneAnswer: boolean;

  constructor(graph: BoxGraph, plan: PlayPlan) {
    this.graph = graph;
    this.#plan = plan;
    this.#hasOneAnswer = plan.strategy === 'perfect' || plan.strategy === 'highest';
    this.#chances = new Float64Array(graph.size);
    this.#expectedScores = new Float64Array(graph.size);
    this.#chances[SHUT_BOX] = plan.payoffs[SHUT_BOX]!;
    for (let mask = 1; mask < graph.size; mask++) {
      const dice = this.#chooseDice(mask);
      this.dice.push(dice);
      for (const count of dice) {
        const { chance, expectedScore } = this.#valueThrow(mask, count);
        this.#chances[mask]! += chance / dice.length;
        this.#expectedScores[mask]! += expectedScore / dice.length;
      }
    }
  }

  /** The outlook of these standing tiles, before the dice are chosen. */
  valueMask(mask: Mask): Outlook {
    return { chance: this.#chances[mask]!, expectedScore: this.#expectedScores[mask]! };
  }

  valuePosition(position: Position): Outlook {
    const mask = readMask(position);
    const { roll, dice } = position;
    if (roll) return this.#valueRoll(mask, roll);
    if (dice && mask !== SHUT_BOX) return this.#valueThrow(mask, dice);
    return this.valueMask(mask);
  }

  /** The legal moves, best first. Ties for the best chance go to the better expected score. */
  rankMoves(position: Position): (Outlook & { readonly move: Move })[] {
    const mask = readMask(position);
    return legalMoves(position)
      .map((move) => ({ move, ...this.#valueMove(mask, move) }))
      .sort((left, right) => this.#compare(left.chance, left.expectedScore, right.chance, right.expectedScore));
  }

  /** Where the strategy goes on this kind of roll, or on this very roll, each equally often. Empty when the box ends. */
  listAnswers(mask: Mask, kind: number, roll?: Roll): Mask[] {
    const { graph } = this;
    const { strategy } = this.#plan;
    const from = graph.firstMove(mask, kind);
    const to = graph.endOfMoves(mask, kind);
    if (from === to) return [];
    if (strategy === 'random') return [...graph.moves.subarray(from, to)];
    if (typeof strategy === 'string') return [this.#chooseMove(from, to)];
    const rolls = roll ? [roll] : graph.kinds[kind]!.rolls;
    return rolls.map((each) => strategy.next(mask, each));
  }

  /** Follows every way that the box can go, from this position or else from a full box. */
  follow(position?: Position): Flow {
    const { graph } = this;
    const flow = { reached: new Float64Array(graph.size), ended: new Float64Array(graph.size) };
    const { reached, ended } = flow;
    const start = position ? readMask(position) : graph.fullBox;
    if (position?.roll) this.#followRoll(flow, start, graph.findKind(position.roll), 1, position.roll);
    else reached[start] = 1;

    for (let mask = start; mask > SHUT_BOX; mask--) {
      if (reached[mask] === 0) continue;
      const diceAlreadyChosen = mask === start ? position?.dice : undefined;
      const dice = diceAlreadyChosen ? [diceAlreadyChosen] : this.dice[mask]!;
      for (const count of dice) {
        const { from, to } = graph.kindsByDice[count];
        for (let kind = from; kind < to; kind++) {
          const { ways } = graph.kinds[kind]!;
          this.#followRoll(flow, mask, kind, (reached[mask]! * ways) / WAYS_TO_ROLL[count] / dice.length);
        }
      }
    }
    ended[SHUT_BOX]! += reached[SHUT_BOX]!;
    return flow;
  }

  #followRoll({ reached, ended }: Flow, mask: Mask, kind: number, chance: number, roll?: Roll): void {
    const from = this.graph.firstMove(mask, kind);
    const to = this.graph.endOfMoves(mask, kind);
    if (from === to) {
      ended[mask]! += chance;
    } else if (this.#hasOneAnswer) {
      reached[this.#chooseMove(from, to)]! += chance;
    } else {
      const answers = this.listAnswers(mask, kind, roll);
      for (const next of answers) reached[next]! += chance / answers.length;
    }
  }

  #valueMove(mask: Mask, move: Move): Outlook {
    if (move === 'one') return this.#valueThrow(mask, 1);
    if (move === 'two') return this.#valueThrow(mask, 2);
    return this.valueMask(removeTiles(mask, toMask(move)));
  }

  /** The outlook once the dice have landed. */
  #valueRoll(mask: Mask, roll: Roll): Outlook {
    const answers = this.listAnswers(mask, this.graph.findKind(roll), roll);
    if (answers.length === 0) return { chance: this.#plan.payoffs[mask]!, expectedScore: this.graph.scores[mask]! };
    const average = (values: Float64Array): number => addUp(answers.map((next) => values[next]!)) / answers.length;
    return { chance: average(this.#chances), expectedScore: average(this.#expectedScores) };
  }

  /** The outlook of throwing this many dice. */
  #valueThrow(mask: Mask, count: DiceCount): Outlook {
    const { graph } = this;
    const kinds = graph.kindsByDice[count];
    let chance = 0;
    let expectedScore = 0;
    for (let kind = kinds.from; kind < kinds.to; kind++) {
      const { ways } = graph.kinds[kind]!;
      const from = graph.firstMove(mask, kind);
      const to = graph.endOfMoves(mask, kind);
      if (from === to) {
        chance += ways * this.#plan.payoffs[mask]!;
        expectedScore += ways * graph.scores[mask]!;
      } else if (this.#hasOneAnswer) {
        const next = this.#chooseMove(from, to);
        chance += ways * this.#chances[next]!;
        expectedScore += ways * this.#expectedScores[next]!;
      } else {
        const answers = this.listAnswers(mask, kind);
        for (const next of answers) {
          chance += (ways * this.#chances[next]!) / answers.length;
          expectedScore += (ways * this.#expectedScores[next]!) / answers.length;
        }
      }
    }
    return { chance: chance / WAYS_TO_ROLL[count], expectedScore: expectedScore / WAYS_TO_ROLL[count] };
  }

  /** Where `perfect` or `highest` goes, out of the graph's moves between these two places. */
  #chooseMove(from: number, to: number): Mask {
    const { moves } = this.graph;
    const chances = this.#chances;
    const scores = this.#expectedScores;
    let best = moves[from]!;
    if (this.#plan.strategy === 'highest') return best;
    for (let place = from + 1; place < to; place++) {
      const other = moves[place]!;
      if (this.#compare(chances[other]!, scores[other]!, chances[best]!, scores[best]!) < 0) best = other;
    }
    return best;
  }

  #chooseDice(mask: Mask): readonly DiceCount[] {
    const { strategy } = this.#plan;
    const allowed = this.graph.dice[mask]!;
    if (allowed.length === 1 || strategy === 'random') return allowed;
    if (typeof strategy !== 'string') return [strategy.dice[mask]!];
    if (strategy === 'highest') return isLowTotal(toValues(mask)) ? [1] : [2];
    const one = this.#valueThrow(mask, 1);
    const two = this.#valueThrow(mask, 2);
    return this.#compare(one.chance, one.expectedScore, two.chance, two.expectedScore) <= 0 ? [1] : [2];
  }

  /** Negative when the left is better for the goal. It takes plain numbers, so that the inner loop makes no objects. */
  #compare(leftChance: number, leftScore: number, rightChance: number, rightScore: number): number {
    if (this.#plan.chanceComesFirst && differs(leftChance, rightChance)) return rightChance - leftChance;
    return differs(leftScore, rightScore) ? leftScore - rightScore : 0;
  }
}
