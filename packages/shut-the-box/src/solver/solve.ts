import { totalOf } from '@boxcars/dice';
import { knownOptions, oneOf, wholeNumber } from '../checks.js';
import type { GameState } from '../match.js';
import { legalMoves, type Move, type Position } from '../position.js';
import { type Rules, resolveRules, SCORINGS, type Scoring } from '../rules.js';
import { atRandom, highest, type Strategy } from '../strategies.js';
import { standingTiles } from '../tiles.js';
import { type Mask, maskOf } from './masks.js';
import { type Aim, type Outlook, Outlooks, type StrategyName } from './outlook.js';

/** What to play a box for: shutting it, the lowest expected score, or scoring strictly under `beat`. */
export type Goal = 'shut' | Scoring | { readonly beat: number };

/** What to solve. */
export interface SolveOptions {
  /** A solution is for one box, so `players` and `rounds` make no difference. */
  readonly rules?: Partial<Rules>;
  /** Default `shut`. A way of scoring as the goal takes the place of the one in the rules. */
  readonly goal?: Goal;
  /** Default `perfect`. The others give the exact odds of playing that way. */
  readonly strategy?: StrategyName;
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
  /** Plays as the box was solved: by default, the best move. */
  readonly strategy: Strategy;
}

export const outlooksOf = new WeakMap<Solution, Outlooks>();

function aimOf({ rules: given, goal = 'shut', strategy: name = 'perfect' }: SolveOptions): Aim {
  const rules = resolveRules(given);
  const strategy = oneOf('The strategy', name, ['perfect', 'highest', 'random']);
  if (typeof goal === 'object' && goal !== null) {
    return { rules, strategy, beat: wholeNumber('The score to beat', goal.beat, 0), chanceComesFirst: true };
  }
  const named = oneOf('The goal', goal, ['shut', ...SCORINGS]);
  if (named === 'shut') return { rules, strategy, beat: 1, chanceComesFirst: true };
  return { rules: Object.freeze({ ...rules, scoring: named }), strategy, beat: 1, chanceComesFirst: false };
}

/** Works out every position of a box, in about a millisecond for nine tiles. */
export function solve(options: SolveOptions = {}): Solution {
  knownOptions(options, ['rules', 'goal', 'strategy']);
  const outlooks = new Outlooks(aimOf(options));
  const { rules, chanceComesFirst } = outlooks.aim;
  const measure = ({ chance, expectedScore }: Outlook): number => (chanceComesFirst ? chance : expectedScore);

  function checkedMask(position: Position): Mask {
    if (position?.rules?.tiles !== rules.tiles || position.rules.oneDie !== rules.oneDie) {
      throw new RangeError(
        `This solution is for ${rules.tiles} tiles under the ${rules.oneDie} rule, and the position is not.`,
      );
    }
    if (chanceComesFirst && position.rules.scoring !== rules.scoring) {
      throw new RangeError(`This solution scores by ${rules.scoring}, and the position by ${position.rules.scoring}.`);
    }
    return maskOf(standingTiles(position.tiles));
  }

  function outlook(position: Position): Outlook {
    const mask = checkedMask(position);
    if (position.roll) return { ...outlooks.afterRoll(mask, totalOf(position.roll)) };
    return position.dice && mask ? outlooks.throwing(mask, position.dice) : { ...outlooks.beforeDice(mask) };
  }

  function moves(position: Position): RankedMove[] {
    const mask = checkedMask(position);
    const ranked = legalMoves(position).map((move) => {
      const after =
        typeof move === 'string'
          ? outlooks.throwing(mask, move === 'one' ? 1 : 2)
          : outlooks.beforeDice(mask ^ maskOf(move));
      return { move, value: measure(after), ...after };
    });
    return ranked.sort((left, right) => outlooks.compare(left, right));
  }

  const best: Strategy = (position) => moves(position)[0]?.move ?? highest(position);
  const solution = Object.freeze({
    rules,
    goal: options.goal ?? 'shut',
    value: (position: Position): number => measure(outlook(position)),
    outlook,
    moves,
    strategy: { perfect: best, highest, random: atRandom() }[outlooks.aim.strategy],
  });
  outlooksOf.set(solution, outlooks);
  return solution;
}
