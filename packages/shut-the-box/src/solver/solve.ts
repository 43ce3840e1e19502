import { checkOneOf, checkOptionNames, checkWholeNumber } from '../checks.js';
import type { GameState } from '../match.js';
import { legalMoves, type Move, type Position } from '../position.js';
import { type Rules, resolveRules, SCORINGS, type Scoring } from '../rules.js';
import { atRandom, highest, type Strategy, type StrategyWithMoves } from '../strategies.js';
import { Answers } from './answers.js';
import { getGraph } from './box-graph.js';
import { type Outlook, Outlooks, type StrategyName } from './outlook.js';
import { checkSameBox } from './same-rules.js';

/** What to play a box for: shutting it, the lowest expected score, or scoring strictly under `beat`. */
export type Goal = 'shut' | Scoring | { readonly beat: number };

/** What to solve. */
export interface SolveOptions {
  /** A solution is for one box, so the rules of a match make no difference. */
  readonly rules?: Partial<Rules>;
  /** Default `shut`. A way of scoring as the goal takes the place of the one in the rules. */
  readonly goal?: Goal;
  /**
   * Default `perfect`. Any other gives the exact odds of playing that way.
   * A function must always give the same answer to the same position.
   */
  readonly strategy?: StrategyName | StrategyWithMoves;
}

/** A move and where it leads. */
export interface RankedMove extends Outlook {
  readonly move: Move;
  /** The goal's own measure: `chance`, or `expectedScore` when the goal is a way of scoring. */
  readonly value: number;
}

/** The exact odds of one box under one set of rules and one goal. */
export interface Solution {
  readonly rules: Rules;
  readonly goal: Goal;
  /** The chance of reaching the goal, or the expected score when the goal is a way of scoring. */
  value(position: Position | GameState): number;
  /** Both the chance and the expected score, when the box is played for the goal. */
  outlook(position: Position | GameState): Outlook;
  /** The choices, best first. Empty when there is no choice to make. */
  moves(position: Position | GameState): readonly RankedMove[];
  /** Each score that the box can end on from here, ascending, with its chance. */
  distribution(position: Position | GameState): readonly { readonly score: number; readonly chance: number }[];
  /** Plays as the box was solved: by default, the best move. */
  readonly strategy: Strategy;
}

const outlooksBySolution = new WeakMap<Solution, Outlooks>();

/** The tables behind a solution, which callers never see. */
export function getOutlooks(solution: Solution): Outlooks {
  const outlooks = outlooksBySolution.get(solution);
  if (!outlooks) throw new TypeError('Expected a solution, as solve gives.');
  return outlooks;
}

export function pickBestMove(ranked: readonly RankedMove[]): Move {
  const best = ranked[0];
  if (!best) throw new RangeError('There is no move to choose in this position.');
  return best.move;
}

interface GoalParts {
  /** Scores below this count towards the chance. */
  readonly scoreToBeat: number;
  /** Set when the goal is the lowest expected score. */
  readonly scoring?: Scoring;
}

/** Only a shut box scores less than this. */
const LOWEST_OPEN_SCORE = 1;

function readGoal(goal: Goal): GoalParts {
  if (typeof goal === 'object' && goal !== null) {
    if ('scoring' in goal) {
      throw new TypeError('A score to beat is counted as the rules say. Put scoring in the rules, not the goal.');
    }
    checkOptionNames(goal, ['beat']);
    return { scoreToBeat: checkWholeNumber('The score to beat', goal.beat, 0) };
  }
  const name = checkOneOf('The goal', goal, ['shut', ...SCORINGS]);
  if (name === 'shut') return { scoreToBeat: LOWEST_OPEN_SCORE };
  return { scoreToBeat: LOWEST_OPEN_SCORE, scoring: name };
}

/** Works out every position of a box, in about a millisecond for nine tiles. */
export function solve(options: SolveOptions = {}): Solution {
  checkOptionNames(options, ['rules', 'goal', 'strategy']);
  const { goal = 'shut', strategy = 'perfect' } = options;
  const givenRules = resolveRules(options.rules);
  if (typeof strategy !== 'function') checkOneOf('The strategy', strategy, ['perfect', 'highest', 'random']);
  const { scoreToBeat, scoring } = readGoal(goal);
  const rules = Object.freeze({ ...givenRules, scoring: scoring ?? givenRules.scoring });
  const graph = getGraph(rules);
  const chanceComesFirst = scoring === undefined;
  const outlooks = new Outlooks(graph, {
    strategy: typeof strategy === 'function' ? new Answers(strategy, rules) : strategy,
    chanceComesFirst,
    payoffs: graph.scores.map((score) => (score < scoreToBeat ? 1 : 0)),
  });

  function measure({ chance, expectedScore }: Outlook): number {
    return chanceComesFirst ? chance : expectedScore;
  }

  function outlook(position: Position): Outlook {
    checkSameBox(rules, position, chanceComesFirst);
    return outlooks.valuePosition(position);
  }

  function value(position: Position): number {
    return measure(outlook(position));
  }

  function moves(position: Position): RankedMove[] {
    checkSameBox(rules, position, chanceComesFirst);
    return outlooks.rankMoves(position).map(({ move, ...after }) => ({ move, value: measure(after), ...after }));
  }

  function distribution(position: Position): { score: number; chance: number }[] {
    checkSameBox(rules, position, chanceComesFirst);
    const chanceByScore = new Map<number, number>();
    for (const [mask, chance] of outlooks.follow(position).ended.entries()) {
      if (chance === 0) continue;
      const score = graph.scores[mask]!;
      chanceByScore.set(score, (chanceByScore.get(score) ?? 0) + chance);
    }
    const endings = Array.from(chanceByScore, ([score, chance]) => ({ score, chance }));
    return endings.sort((left, right) => left.score - right.score);
  }

  function createPlayer(): Strategy {
    if (typeof strategy === 'function') return (position) => strategy(position, [...legalMoves(position)]);
    if (strategy === 'highest') return highest;
    if (strategy === 'random') return atRandom();
    return (position) => pickBestMove(moves(position));
  }

  const solution = Object.freeze({ rules, goal, value, outlook, moves, distribution, strategy: createPlayer() });
  outlooksBySolution.set(solution, outlooks);
  return solution;
}
