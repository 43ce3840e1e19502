import { knownOptions, wholeNumber } from '../checks.js';
import type { Position } from '../position.js';
import { type Rules, resolveRules } from '../rules.js';
import { highest } from '../strategies.js';
import { afterBox, type Turn } from '../turns.js';
import { graphFor } from './box-graph.js';
import { Outlooks } from './outlook.js';
import { situationOf, sizeOf } from './situations.js';
import { checkSameBox, type RankedMove } from './solve.js';

/** A box in play, and where its match stands. Every `GameState` is one. */
export interface MatchPosition extends Position {
  /** Counts from 1. */
  readonly round: number;
  /** Whose box it is, counting from 0. */
  readonly seat: number;
  /** Each seat's total over its finished boxes. */
  readonly scores: readonly number[];
  /** Once the match is over, who won. */
  readonly winners?: readonly number[];
}

/**
 * A match in which every seat plays for its own share of the win: 1 for a win, and 1/k for a tie among k. Ties between
 * moves go to the better expected score. It is solved as far as it is asked, and remembers what it has solved.
 */
export interface MatchSolution {
  readonly rules: Rules;
  /** Why there is no exact answer from here, or undefined if there is one. Without one, the rest throw a `RangeError`. */
  whyUnsolved(position: MatchPosition): string | undefined;
  /** Every seat's share. */
  shares(position: MatchPosition): readonly number[];
  /** The mover's choices, best first. `value` and `chance` are its share. */
  moves(position: MatchPosition): readonly RankedMove[];
  /** Plays the best move, for any seat. */
  readonly strategy: (position: MatchPosition) => RankedMove['move'];
  /** Whether the answers from here come at once. */
  isPrepared(position: MatchPosition): boolean;
  /** Does the work for a position in slices of a few milliseconds, yielding the progress from 0 to 1. */
  prepare(position: MatchPosition): Generator<number, void>;
}

/** One seat's box, solved for its share. `after` has every seat's share for each score that the box can make. */
interface Box {
  readonly seat: number;
  readonly after: readonly (readonly number[])[];
  readonly outlooks: Outlooks;
}

const evenlyAmong = (winners: readonly number[], seats: readonly unknown[]): number[] =>
  seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));

/** Solves a match for two seats over a fixed number of rounds, and for any number of seats in its last round. */
export function solveMatch(options: { readonly rules?: Partial<Rules> } = {}): MatchSolution {
  knownOptions(options, ['rules']);
  const rules = resolveRules(options.rules);
  const graph = graphFor(rules);
  const scores = [...new Set(graph.scores)];
  const scoreIndex = new Map(scores.map((score, index) => [score, index]));
  const indexByMask = Int32Array.from(graph.scores, (score) => scoreIndex.get(score)!);
  const worst = graph.scores[graph.size - 1]!;
  const solved = new Map<string, number[]>();
  let latest: { readonly key: string; readonly box: Box } | undefined;

  /** The shares once a box has made a score, if they are known yet. */
  function known(next: ReturnType<typeof afterBox>): number[] | undefined {
    if (next.winners) return evenlyAmong(next.winners, next.scores);
    const { key, places } = situationOf(rules, next, worst);
    const kept = solved.get(key);
    return kept && places.map((place) => kept[place] ?? 0);
  }

  function sharesIn({ seat, after, outlooks }: Box, position?: Position): number[] {
    const own = (position ? outlooks.of(position) : outlooks.beforeDice(graph.size - 1)).chance;
    if (rules.players === 2) return seat === 0 ? [own, 1 - own] : [1 - own, own];
    const shares = new Array<number>(rules.players).fill(0);
    const endings = outlooks.flow(position).ended;
    for (let mask = 0; mask < graph.size; mask++) {
      if (endings[mask] === 0) continue;
      for (let each = 0; each < shares.length; each++)
        shares[each]! += endings[mask]! * after[indexByMask[mask]!]![each]!;
    }
    return shares;
  }

  /** Solves one box, and first every later one that it can lead to, yielding after each of those. */
  function* solveBox(turn: Turn): Generator<void, Box> {
    const after: number[][] = [];
    for (const score of scores) {
      const next = afterBox(rules, turn, score);
      let shares = known(next);
      if (!shares) {
        shares = sharesIn(yield* solveBox(next));
        const { key, places } = situationOf(rules, next, worst);
        const kept: number[] = [];
        for (const [seat, place] of places.entries()) if (place >= 0) kept[place] = shares[seat]!;
        solved.set(key, kept);
        yield;
      }
      after.push(shares);
    }
    const payoffs = new Float64Array(graph.size);
    for (let mask = 0; mask < graph.size; mask++) payoffs[mask] = after[indexByMask[mask]!]![turn.seat]!;
    return {
      seat: turn.seat,
      after,
      outlooks: new Outlooks(graph, { strategy: 'perfect', chanceComesFirst: true, payoffs }),
    };
  }

  const isOver = ({ winners }: MatchPosition): boolean => winners !== undefined && winners.length > 0;

  function sizeFrom(position: MatchPosition): number | string {
    checkSameBox(rules, position, true);
    if (position.scores?.length !== rules.players)
      throw new RangeError(`This solution is for ${rules.players} seats, and needs a score for each.`);
    for (const score of position.scores) wholeNumber('A score', score, 0);
    wholeNumber('The seat', position.seat, 0, rules.players - 1);
    wholeNumber('The round', position.round, 1, rules.ending === 'rounds' ? rules.rounds : undefined);
    return isOver(position) ? 0 : sizeOf(rules, graph, scores.length, position);
  }

  function* prepare(position: MatchPosition): Generator<number, void> {
    const size = sizeFrom(position);
    if (typeof size === 'string') throw new RangeError(size);
    const { round, seat } = position;
    const key = `${round} ${seat} ${position.scores}`;
    if (isOver(position) || latest?.key === key) return;
    const steps = solveBox({ round, seat, scores: position.scores });
    let step = steps.next();
    for (let done = 1; !step.done; step = steps.next()) yield Math.min(1, done++ / size);
    latest = { key, box: step.value };
  }

  function boxAt(position: MatchPosition): Box {
    Array.from(prepare(position));
    return latest!.box;
  }

  const moves = (position: MatchPosition): RankedMove[] =>
    isOver(position)
      ? []
      : boxAt(position)
          .outlooks.ranked(position)
          .map((move) => ({ ...move, value: move.chance }));

  return Object.freeze({
    rules,
    whyUnsolved(position: MatchPosition) {
      const size = sizeFrom(position);
      return typeof size === 'string' ? size : undefined;
    },
    shares: (position: MatchPosition) =>
      isOver(position) ? evenlyAmong(position.winners!, position.scores) : sharesIn(boxAt(position), position),
    moves,
    strategy: (position: MatchPosition) => moves(position)[0]?.move ?? highest(position),
    isPrepared: (position: MatchPosition) =>
      typeof sizeFrom(position) === 'number' &&
      (isOver(position) ||
        solved.has(situationOf(rules, position, worst).key) ||
        scores.every((score) => known(afterBox(rules, position, score)))),
    prepare,
  });
}
