import type { DiceCount } from '@boxcars/dice';
import { knownOptions, oneOf, wholeNumber } from './checks.js';

/** The sizes of box. */
export const TILE_COUNTS = Object.freeze([9, 10, 12] as const);

/** The rules for when one die is thrown in place of two. */
export const ONE_DIE_RULES = Object.freeze(['forced', 'optional', 'low-total', 'never'] as const);

/** The ways to score the tiles left standing. Lower is better. */
export const SCORINGS = Object.freeze(['sum', 'count', 'digits'] as const);

/** The most players in a match. */
export const MAX_PLAYERS = 6;

/** The most rounds in a match. */
export const MAX_ROUNDS = 20;

/** How many tiles a box has. */
export type TileCount = (typeof TILE_COUNTS)[number];

/**
 * `forced`: one die once every tile above 6 is flipped. `optional`: from then on, chosen before each roll.
 * `low-total`: one die once the standing tiles add up to 6 or less. `never`: always two.
 */
export type OneDieRule = (typeof ONE_DIE_RULES)[number];

/** The standing tiles' `sum`, their `count`, or their `digits` read as one number (1, 4, 10 is 1410). */
export type Scoring = (typeof SCORINGS)[number];

/** The house rules. */
export interface Rules {
  /** Default 9. */
  readonly tiles: TileCount;
  /** Default `forced`. */
  readonly oneDie: OneDieRule;
  /** Default `sum`. */
  readonly scoring: Scoring;
  /** From 1 to 6. Each plays a fresh box in turn. Default 1. */
  readonly players: number;
  /** From 1 to 20. Default 1. */
  readonly rounds: number;
}

/** The game as it is usually played. */
export const DEFAULT_RULES: Rules = Object.freeze({
  tiles: 9,
  oneDie: 'forced',
  scoring: 'sum',
  players: 1,
  rounds: 1,
});

/** Fills in the defaults. Throws a `RangeError` or `TypeError` for a value out of range or an unknown option. */
export function resolveRules(rules: Partial<Rules> = {}): Rules {
  knownOptions(rules, Object.keys(DEFAULT_RULES));
  const given = (name: keyof Rules): unknown => (rules[name] === undefined ? DEFAULT_RULES[name] : rules[name]);
  return Object.freeze({
    tiles: oneOf('The number of tiles', given('tiles'), TILE_COUNTS),
    oneDie: oneOf('The one-die rule', given('oneDie'), ONE_DIE_RULES),
    scoring: oneOf('The scoring', given('scoring'), SCORINGS),
    players: wholeNumber('The number of players', given('players'), 1, MAX_PLAYERS),
    rounds: wholeNumber('The number of rounds', given('rounds'), 1, MAX_ROUNDS),
  });
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** How many dice may be thrown at these standing tiles. */
export function diceAllowed(standing: readonly number[], rule: OneDieRule): readonly DiceCount[] {
  if (rule === 'never') return [2];
  if (rule === 'low-total') return sumOf(standing) <= 6 ? [1] : [2];
  if (standing.some((value) => value > 6)) return [2];
  return rule === 'forced' ? [1] : [1, 2];
}

/** The score of ascending standing tiles. A shut box scores 0. */
export function scoreStanding(standing: readonly number[], scoring: Scoring): number {
  if (scoring === 'count') return standing.length;
  return scoring === 'sum' ? sumOf(standing) : Number(standing.join(''));
}
