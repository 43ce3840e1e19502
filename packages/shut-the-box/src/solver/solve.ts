import { knownOptions, oneOf, wholeNumber } from '../checks.js';
import type { GameState } from '../match.js';
import { legalMoves, type Move, type Position } from '../position.js';
import { type Rules, resolveRules, SCORINGS, type Scoring } from '../rules.js';
import { atRandom, highest, type Strategy, type StrategyWithMoves } from '../strategies.js';
import { Answers } from './answers.js';
import { graphFor } from './box-graph.js';
import { type Outlook, Outlooks, type StrategyName } from './outlook.js';

/** What to play a box for: shutting it, the lowest expected score, or scoring strictly under `beat`. */
export type Goal = 'shut' | Scoring | { readonly beat: number };

/** What to solve. */
export interface SolveOptions {
  /** A solution is for one box, so the rules of a match make no difference. */
  readonly rules?: Partial<Rules>;
  /** Default `shut`. A way of scoring as the goal takes the place of the one in the rules. */
  readonly goal?: Goal;
  /** Default `perfect`. Any other gives the exact odds of playing that way. A function must always answer a position alike. */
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

export const outlooksOf = new WeakMap<Solution, Outlooks>();

/** Throws unless the position's box is played by the rules that a solution is for. */
export function checkSameBox(rules: Required<Rules>, position: Position, byScoring: boolean): void {
  const { tiles, oneDie, flips = 'any', scoring } = position?.rules ?? {};
  if (tiles !== rules.tiles || oneDie !== rules.oneDie || position.tiles?.length !== tiles)
    throw new RangeError(
      `This solution is for ${rules.tiles} tiles under the ${rules.oneDie} rule, and the position is not.`,
    );
  if (flips !== rules.flips)
    throw new RangeError(`This solution is for the flip rule ${rules.flips}, and the position for ${flips}.`);
  if (byScoring && scoring !== rules.scoring)
    throw new RangeError(`This solution scores by ${rules.scoring}, and the position by ${scoring}.`);
}

/** Scores below `beat` count towards the chance. A way of scoring as the goal puts the expected score first. */
function partsOf(goal: Goal): { readonly beat: number; readonly scoring?: Scoring } {
  if (typeof goal === 'object' && goal !== null) {
    if ('scoring' in goal)
      throw new TypeError('A score to beat is counted as the rules say. Put scoring in the rules, not the goal.');
    knownOptions(goal, ['beat']);
    return { beat: wholeNumber('The score to beat', goal.beat, 0) };
  }
  const named = oneOf('The goal', goal, ['shut', ...SCORINGS]);
  return named === 'shut' ? { beat: 1 } : { beat: 1, scoring: named };
}

/** Works out every position of a box, in about a millisecond for nine tiles. */
export function solve(options: SolveOptions = {}): Solution {
  knownOptions(options, ['rules', 'goal', 'strategy']);
  const { goal = 'shut', strategy: name = 'perfect' } = options;
  const given = resolveRules(options.rules);
  const strategy = typeof name === 'function' ? name : oneOf('The strategy', name, ['perfect', 'highest', 'random']);
  const { beat, scoring } = partsOf(goal);
  const rules = Object.freeze({ ...given, scoring: scoring ?? given.scoring });
  const [graph, chanceComesFirst] = [graphFor(rules), scoring === undefined];
  const outlooks = new Outlooks(graph, {
    strategy: typeof strategy === 'function' ? new Answers(strategy, rules) : strategy,
    chanceComesFirst,
    payoffs: graph.scores.map((score) => Number(score < beat)),
  });
  const measure = ({ chance, expectedScore }: Outlook): number => (chanceComesFirst ? chance : expectedScore);

  function checked(position: Position): Position {
    checkSameBox(rules, position, chanceComesFirst);
    return position;
  }

  function distribution(position: Position): { score: number; chance: number }[] {
    const chances = new Map<number, number>();
    for (const [mask, chance] of outlooks.flow(checked(position)).ended.entries()) {
      if (chance > 0) chances.set(graph.scores[mask]!, (chances.get(graph.scores[mask]!) ?? 0) + chance);
    }
    return Array.from(chances, ([score, chance]) => ({ score, chance })).sort(
      (left, right) => left.score - right.score,
    );
  }

  const outlook = (position: Position): Outlook => outlooks.of(checked(position));
  const moves = (position: Position): RankedMove[] =>
    outlooks.ranked(checked(position)).map(({ move, ...after }) => ({ move, value: measure(after), ...after }));
  const best: Strategy = (position) => moves(position)[0]?.move ?? highest(position);
  const solution = Object.freeze({
    rules,
    goal,
    value: (position: Position): number => measure(outlook(position)),
    outlook,
    moves,
    distribution,
    strategy:
      typeof strategy === 'function'
        ? (position: Position): Move => strategy(position, [...legalMoves(position)])
        : { perfect: best, highest, random: atRandom() }[strategy],
  });
  outlooksOf.set(solution, outlooks);
  return solution;
}
