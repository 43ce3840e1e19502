import { knownOptions, show } from '../checks.js';
import { type Rules, resolveRules } from '../rules.js';
import { classic, holdAt, type Strategy } from '../strategies.js';

/** The strategies that have names. `classic` is `hold-at-20`; `perfect` is the best play against the other seat. */
export type StrategyName = 'perfect' | 'classic' | `hold-at-${number}`;

/** What to solve. */
export interface SolveOptions {
  readonly rules?: Partial<Rules>;
  /**
   * How the first seat plays. Default `perfect`. A function must always answer a position alike and, once the first
   * seat is at or past the target, may use the scores only through their difference.
   */
  readonly first?: StrategyName | Strategy;
  /** How the second seat plays, likewise. */
  readonly second?: StrategyName | Strategy;
}

export interface Matchup {
  readonly rules: Rules;
  /** Undefined for a seat that plays perfectly. */
  readonly strategies: readonly [Strategy | undefined, Strategy | undefined];
}

function strategyOf(choice: StrategyName | Strategy = 'perfect'): Strategy | undefined {
  if (typeof choice === 'function') return choice;
  if (choice === 'perfect') return undefined;
  if (choice === 'classic') return classic;
  const points = /^hold-at-(\d+)$/.exec(choice)?.[1];
  if (points === undefined)
    throw new RangeError(`There is no strategy ${show(choice)}. Use classic, perfect or hold-at-N.`);
  return holdAt(Number(points));
}

export function resolveMatchup(options: SolveOptions): Matchup {
  knownOptions(options, ['rules', 'first', 'second']);
  return { rules: resolveRules(options.rules), strategies: [strategyOf(options.first), strategyOf(options.second)] };
}
