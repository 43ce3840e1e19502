import { checkOptionNames, checkWholeNumber } from './checks.js';

/** The house rules. */
export interface Rules {
  /** The score to reach, from 10 to 200. Default 150. */
  readonly target: number;
  /** The number of seats, from 2 to 6. Default 2. */
  readonly players?: number;
}

/** The game as it is usually played. */
export const DEFAULT_RULES: Required<Rules> = Object.freeze({ target: 150, players: 2 });

/** The lowest target. */
export const MIN_TARGET = 10;

/** The highest target. */
export const MAX_TARGET = 200;

/** The fewest seats. */
export const MIN_PLAYERS = 2;

/** The most seats. */
export const MAX_PLAYERS = 6;

/** The most rolls in a turn. After the last one the turn is banked without a question. */
export const MAX_ROLLS = 5;

/** Fills in the defaults. Throws a `RangeError` or `TypeError` for a value out of range or an unknown option. */
export function resolveRules(rules: Partial<Rules> = {}): Required<Rules> {
  checkOptionNames(rules, Object.keys(DEFAULT_RULES));
  const { target = DEFAULT_RULES.target, players = DEFAULT_RULES.players } = rules;
  return Object.freeze({
    target: checkWholeNumber('The target', target, MIN_TARGET, MAX_TARGET),
    players: checkWholeNumber('The number of players', players, MIN_PLAYERS, MAX_PLAYERS),
  });
}

/** Like `resolveRules`, but where the rules do not give the number of players, it is `seats`. */
export function resolveRulesWithSeats(rules: Partial<Rules> | undefined, seats: number): Required<Rules> {
  const { target } = resolveRules(rules);
  return resolveRules({ target, players: rules?.players ?? seats });
}
