import { checkOptionNames, checkWholeNumber } from '../checks.js';
import type { Position } from '../position.js';
import { type Rules, resolveRules } from '../rules.js';
import { MatchBoxes, type SolvedBox, shareAmongWinners } from './match-boxes.js';
import { checkSameMatch } from './same-rules.js';
import { countSituations, explainUnsolved } from './situations.js';
import { pickBestMove, type RankedMove } from './solve.js';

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
 * Every function throws a `RangeError` for a position of a match with other rules.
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

function checkMatchPosition(rules: Required<Rules>, position: MatchPosition): void {
  checkSameMatch(rules, position);
  if (position.scores?.length !== rules.players) {
    throw new RangeError(`This solution is for ${rules.players} seats, and needs a score for each.`);
  }
  for (const score of position.scores) checkWholeNumber('A score', score, 0);
  checkWholeNumber('The seat', position.seat, 0, rules.players - 1);
  const lastRound = rules.ending === 'rounds' ? rules.rounds : undefined;
  checkWholeNumber('The round', position.round, 1, lastRound);
}

function isOver({ winners }: MatchPosition): boolean {
  return winners !== undefined && winners.length > 0;
}

/** Solves a match for two seats over a fixed number of rounds, and for any number of seats in its last round. */
export function solveMatch(options: { readonly rules?: Partial<Rules> } = {}): MatchSolution {
  checkOptionNames(options, ['rules']);
  const rules = resolveRules(options.rules);
  const boxes = new MatchBoxes(rules);
  const scoreCount = boxes.possibleScores.length;
  // Questions come in runs about one box, so the latest is kept whole.
  let latestKey: string | undefined;
  let latestBox: SolvedBox | undefined;

  function whyUnsolved(position: MatchPosition): string | undefined {
    checkMatchPosition(rules, position);
    if (isOver(position)) return undefined;
    return explainUnsolved(rules, boxes.graph, scoreCount, position);
  }

  function* prepare(position: MatchPosition): Generator<number, void> {
    const reason = whyUnsolved(position);
    if (reason !== undefined) throw new RangeError(reason);
    const { round, seat, scores } = position;
    const key = `${round} ${seat} ${scores}`;
    if (isOver(position) || key === latestKey) return;

    const mostSituations = countSituations(rules, boxes.graph, scoreCount, position);
    const steps = boxes.solve({ round, seat, scores });
    let situationsSolved = 0;
    let step = steps.next();
    while (!step.done) {
      situationsSolved += 1;
      yield Math.min(1, situationsSolved / mostSituations);
      step = steps.next();
    }
    latestKey = key;
    latestBox = step.value;
  }

  function prepareAtOnce(position: MatchPosition): void {
    const steps = prepare(position);
    let step = steps.next();
    while (!step.done) step = steps.next();
  }

  function isPrepared(position: MatchPosition): boolean {
    if (whyUnsolved(position) !== undefined) return false;
    return isOver(position) || boxes.knowsWhatFollows(position);
  }

  function shares(position: MatchPosition): readonly number[] {
    prepareAtOnce(position);
    if (isOver(position)) return shareAmongWinners(position.winners!, position.scores);
    return boxes.findShares(latestBox!, position);
  }

  function moves(position: MatchPosition): RankedMove[] {
    prepareAtOnce(position);
    if (isOver(position)) return [];
    return latestBox!.outlooks.rankMoves(position).map((move) => ({ ...move, value: move.chance }));
  }

  function strategy(position: MatchPosition): RankedMove['move'] {
    return pickBestMove(moves(position));
  }

  return Object.freeze({ rules, whyUnsolved, shares, moves, strategy, isPrepared, prepare });
}
