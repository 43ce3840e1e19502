import { knownOptions, wholeNumber } from './checks.js';

/** The house rules. */
export interface Rules {
  /** The score to reach, from 10 to 200. Default 150. */
  readonly target: number;
}

/** The game as it is usually played. */
export const DEFAULT_RULES: Rules = Object.freeze({ target: 150 });

/** The lowest target. */
export const MIN_TARGET = 10;

/** The highest target. */
export const MAX_TARGET = 200;

/** The most rolls in a turn. After the last one the turn is banked without a question. */
export const MAX_ROLLS = 5;

/** Fills in the defaults. Throws a `RangeError` or `TypeError` for a value out of range or an unknown option. */
export function resolveRules(rules: Partial<Rules> = {}): Rules {
  knownOptions(rules, Object.keys(DEFAULT_RULES));
  const { target = DEFAULT_RULES.target } = rules;
  return Object.freeze({ target: wholeNumber('The target', target, MIN_TARGET, MAX_TARGET) });
}
