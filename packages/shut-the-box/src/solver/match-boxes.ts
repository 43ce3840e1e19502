import type { Position } from '../position.js';
import type { Rules } from '../rules.js';
import { advanceMatch, type NextTurn, type Turn } from '../turns.js';
import { type BoxGraph, getGraph } from './box-graph.js';
import { Outlooks } from './outlook.js';
import { findSituation, NO_HOPE } from './situations.js';

/** Each seat's share of the win. */
type Shares = readonly number[];

/** One seat's box, solved for that seat's share. */
export interface SolvedBox {
  readonly seat: number;
  /** For each of `possibleScores`, the shares once the box has made it. */
  readonly sharesByScore: readonly Shares[];
  readonly outlooks: Outlooks;
}

export function shareAmongWinners(winners: readonly number[], scores: readonly number[]): Shares {
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

/** Solves the boxes of a match, and remembers the shares of every situation that it meets. */
export class MatchBoxes {
  readonly graph: BoxGraph;
  /** Each different score that one box can make. */
  readonly possibleScores: readonly number[];
  readonly #rules: Rules;
  readonly #worstScore: number;
  /** By mask: the index of its score in `possibleScores`. */
  readonly #scoreIndexes: Int32Array;
  readonly #sharesBySituation = new Map<string, Shares>();
  /** A review asks about one box at each of its moves, and a box can have thousands of scores to look through. */
  #latestKnownTurn = '';

  constructor(rules: Rules) {
    const graph = getGraph(rules);
    this.graph = graph;
    this.#rules = rules;
    this.#worstScore = graph.scores[graph.fullBox]!;
    this.possibleScores = [...new Set(graph.scores)];
    const indexByScore = new Map(this.possibleScores.map((score, index) => [score, index]));
    this.#scoreIndexes = Int32Array.from(graph.scores, (score) => indexByScore.get(score)!);
  }

  /** Solves one box. It first solves every later box that this one can lead to, and yields after each of those. */
  *solve(turn: Turn): Generator<void, SolvedBox> {
    const { graph } = this;
    const sharesByScore: Shares[] = [];
    for (const score of this.possibleScores) {
      const next = advanceMatch(this.#rules, turn, score);
      let shares = this.#recall(next);
      if (!shares) {
        const nextBox = yield* this.solve(next);
        shares = this.findShares(nextBox);
        this.#remember(next, shares);
        yield;
      }
      sharesByScore.push(shares);
    }
    const payoffs = new Float64Array(graph.size);
    for (let mask = 0; mask < graph.size; mask++) payoffs[mask] = sharesByScore[this.#scoreIndexes[mask]!]![turn.seat]!;
    const outlooks = new Outlooks(graph, { strategy: 'perfect', chanceComesFirst: true, payoffs });
    return { seat: turn.seat, sharesByScore, outlooks };
  }

  /** The shares at a position in a solved box, or else at its start. */
  findShares({ seat, sharesByScore, outlooks }: SolvedBox, position?: Position): Shares {
    const { graph } = this;
    const { players } = this.#rules;
    if (players === 2) {
      const { chance } = position ? outlooks.valuePosition(position) : outlooks.valueMask(graph.fullBox);
      return seat === 0 ? [chance, 1 - chance] : [1 - chance, chance];
    }
    const shares = new Array<number>(players).fill(0);
    const { ended } = outlooks.follow(position);
    for (let mask = 0; mask < graph.size; mask++) {
      if (ended[mask] === 0) continue;
      const sharesAfter = sharesByScore[this.#scoreIndexes[mask]!]!;
      for (let each = 0; each < players; each++) shares[each]! += ended[mask]! * sharesAfter[each]!;
    }
    return shares;
  }

  /** Whether every box that can follow this one is solved already. */
  knowsWhatFollows(turn: Turn): boolean {
    const { key } = findSituation(this.#rules, turn, this.#worstScore);
    if (this.#sharesBySituation.has(key)) return true;
    const turnKey = `${turn.round} ${turn.seat} ${turn.scores}`;
    if (turnKey === this.#latestKnownTurn) return true;
    const knowsAll = this.possibleScores.every((score) => this.#recall(advanceMatch(this.#rules, turn, score)));
    if (knowsAll) this.#latestKnownTurn = turnKey;
    return knowsAll;
  }

  #recall(turn: NextTurn): Shares | undefined {
    if (turn.winners) return shareAmongWinners(turn.winners, turn.scores);
    const { key, places } = findSituation(this.#rules, turn, this.#worstScore);
    const kept = this.#sharesBySituation.get(key);
    if (!kept) return undefined;
    return places.map((place) => (place === NO_HOPE ? 0 : kept[place]!));
  }

  #remember(turn: Turn, shares: Shares): void {
    const { key, places } = findSituation(this.#rules, turn, this.#worstScore);
    const kept: number[] = [];
    for (const [seat, place] of places.entries()) {
      if (place !== NO_HOPE) kept[place] = shares[seat]!;
    }
    this.#sharesBySituation.set(key, kept);
  }
}
