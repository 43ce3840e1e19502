import { knownOptions, show } from '../checks.js';
import { type Rules, resolveRules } from '../rules.js';
import { holdAt, type Strategy, type StrategyWithMoves } from '../strategies.js';
import { Questioner, turnFillers } from './answers.js';
import type { Holds } from './turn-values.js';

/** The strategies that have names. `classic` is `hold-at-20`; `perfect` is the best play against the other seat. */
export type StrategyName = 'perfect' | 'classic' | `hold-at-${number}`;

/** What to solve. */
export interface SolveOptions {
  readonly rules?: Partial<Rules>;
  /**
   * How the first seat plays. Default `perfect`. A function must always answer a position alike. Any tie at or past
   * the target is played as a tie at the target.
   */
  readonly first?: StrategyName | StrategyWithMoves;
  /** How the second seat plays, likewise. */
  readonly second?: StrategyName | StrategyWithMoves;
}

/** How a seat that is not perfect plays. */
export interface Play {
  readonly strategy: StrategyWithMoves;
  readonly questioner: Questioner;
  /** Its one way of playing a turn, if it is known never to look at the scores. */
  readonly always?: Holds;
}

export interface Matchup {
  readonly rules: Rules;
  /** Undefined for a seat that plays perfectly. */
  readonly plays: readonly [Play | undefined, Play | undefined];
}

export function playOf(choice: StrategyName | StrategyWithMoves, rules: Rules): Play | undefined {
  if (typeof choice === 'function') {
    // A function such as `(position, limit = 20) => ...` is a `Strategy`, and must not take the moves for its option.
    const takesMoves = choice.length !== 1 || turnFillers.has(choice);
    const strategy: StrategyWithMoves = takesMoves ? choice : (position) => (choice as Strategy)(position);
    return { strategy, questioner: new Questioner(strategy, rules) };
  }
  if (choice === 'perfect') return undefined;
  const points = choice === 'classic' ? 20 : /^hold-at-(\d+)$/.exec(choice)?.[1];
  if (points === undefined)
    throw new RangeError(`There is no strategy ${show(choice)}. Use classic, perfect or hold-at-N.`);
  const strategy = holdAt(Number(points));
  const questioner = new Questioner(strategy, rules);
  return { strategy, questioner, always: questioner.askTwice(0, [0, 0]) };
}

export function resolveMatchup(options: SolveOptions): Matchup {
  knownOptions(options, ['rules', 'first', 'second']);
  const { first = 'perfect', second = 'perfect' } = options;
  const rules = resolveRules(options.rules);
  return { rules, plays: [playOf(first, rules), playOf(second, rules)] };
}
