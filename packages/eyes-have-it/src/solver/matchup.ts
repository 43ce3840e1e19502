import { checkOptionNames, showValue } from '../checks.js';
import { CLASSIC_POINTS, holdAt } from '../strategies.js';
import { resolveRules } from '../two-seats/rules.js';
import type { Rules, Strategy, StrategyWithMoves } from '../two-seats/types.js';
import { Questioner, turnFillers } from './questioner.js';
import type { Holds } from './turn-values.js';

/** The strategies that have names. `classic` is `hold-at-20`; `perfect` is the best play against the other seat. */
export type StrategyName = 'perfect' | 'classic' | `hold-at-${number}`;

/** What to solve. */
export interface SolveOptions {
  readonly rules?: Partial<Rules>;
  /**
   * How the first seat plays. Default `perfect`. A function must always give the same answer to the same position. Any
   * tie at or past the target is played as a tie at the target.
   */
  readonly first?: StrategyName | StrategyWithMoves;
  /** How the second seat plays, with the same choices. */
  readonly second?: StrategyName | StrategyWithMoves;
}

/** A seat that follows a given strategy, so the solver has no choice to make for it. */
export interface FixedPlayer {
  readonly strategy: StrategyWithMoves;
  readonly questioner: Questioner;
  /** How it plays every turn, if it is known never to look at the scores. */
  readonly everyTurn?: Holds;
}

export interface Matchup {
  readonly rules: Rules;
  /** By seat. Undefined for a seat that plays perfectly. */
  readonly players: readonly [FixedPlayer | undefined, FixedPlayer | undefined];
}

function resolveFunction(given: StrategyWithMoves, rules: Rules): FixedPlayer {
  // A function such as `(position, limit = 20) => ...` has a length of 1, and must not get the moves as its limit.
  const takesMoves = given.length !== 1 || turnFillers.has(given);
  const strategy: StrategyWithMoves = takesMoves ? given : (position) => (given as Strategy)(position);
  return { strategy, questioner: new Questioner(strategy, rules) };
}

function parsePointsToHoldAt(name: string): number {
  if (name === 'classic') return CLASSIC_POINTS;
  const match = /^hold-at-(\d+)$/.exec(name);
  if (!match) throw new RangeError(`There is no strategy ${showValue(name)}. Use classic, perfect or hold-at-N.`);
  return Number(match[1]);
}

/** Undefined for `perfect`. */
export function resolvePlayer(given: StrategyName | StrategyWithMoves, rules: Rules): FixedPlayer | undefined {
  if (typeof given === 'function') return resolveFunction(given, rules);
  if (given === 'perfect') return undefined;
  const strategy = holdAt(parsePointsToHoldAt(given));
  const questioner = new Questioner(strategy, rules);
  return { strategy, questioner, everyTurn: questioner.askTwice(0, [0, 0]) };
}

export function resolveMatchup(options: SolveOptions): Matchup {
  checkOptionNames(options, ['rules', 'first', 'second']);
  const { first = 'perfect', second = 'perfect' } = options;
  const rules = resolveRules(options.rules);
  return { rules, players: [resolvePlayer(first, rules), resolvePlayer(second, rules)] };
}
