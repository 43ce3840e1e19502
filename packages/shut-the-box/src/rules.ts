import type { DiceCount } from '@boxcars/dice';
import { checkOneOf, checkOptionNames, checkWholeNumber } from './checks.js';
import { deepFreeze } from './freeze.js';

/** The sizes of box. */
export const TILE_COUNTS = Object.freeze([6, 7, 8, 9, 10, 11, 12] as const);

/** The rules for when one die is thrown in place of two. */
export const ONE_DIE_RULES = Object.freeze(['forced', 'optional', 'low-total', 'never'] as const);

/** The ways to score the tiles left standing. Lower is better. */
export const SCORINGS = Object.freeze(['sum', 'count', 'digits'] as const);

/** The rules for which tiles a roll may flip. */
export const FLIP_RULES = Object.freeze(['any', 'two', 'faces', 'jackpot'] as const);

/** The ways for a match to end. */
export const ENDINGS = Object.freeze(['rounds', 'knockout', 'limit'] as const);

const NO_OR_YES = ['no', 'yes'] as const;

/** The lowest limit. */
export const MIN_LIMIT = 10;

/** The highest limit. */
export const MAX_LIMIT = 150;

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

/**
 * `any` tiles that add up to the roll; at most `two` that do. `faces`: the one tile of the total, or both tiles that the
 * dice show. `jackpot`: exactly one tile, either face or the total.
 */
export type FlipRule = (typeof FLIP_RULES)[number];

/**
 * A fixed number of `rounds`. `knockout`: a total at or past the limit is out, and the last one in wins. `limit`: the
 * round in which any total reaches the limit is the last.
 */
export type Ending = (typeof ENDINGS)[number];

/** The house rules. One that is left out has its default. */
export interface Rules {
  /** Default 9. */
  readonly tiles: TileCount;
  /** Default `forced`. */
  readonly oneDie: OneDieRule;
  /** Default `sum`. */
  readonly scoring: Scoring;
  /** From 1 to 6. Each plays a fresh box in turn. Default 1. */
  readonly players: number;
  /** From 1 to 20, for the `rounds` ending. Default 1. */
  readonly rounds: number;
  /** Default `any`. */
  readonly flips?: FlipRule;
  /** Whether a shut box wins the match at once. Default `no`. */
  readonly shutWins?: 'no' | 'yes';
  /** Default `rounds`. */
  readonly ending?: Ending;
  /** From 10 to 150, for the other two endings. Default 45. */
  readonly limit?: number;
}

/** The game as it is usually played. */
export const DEFAULT_RULES: Required<Rules> = Object.freeze({
  tiles: 9,
  oneDie: 'forced',
  scoring: 'sum',
  players: 1,
  rounds: 1,
  flips: 'any',
  shutWins: 'no',
  ending: 'rounds',
  limit: 45,
});

const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

/** The rules about how boxes add up to a match. They make no difference inside one box. */
export const MATCH_RULE_NAMES = ['players', 'rounds', 'shutWins', 'ending', 'limit'] as const;

/** The rules of one box. */
export type BoxRules = Omit<Rules, (typeof MATCH_RULE_NAMES)[number]>;

function isBoxRule(name: keyof Rules): name is keyof BoxRules {
  return !MATCH_RULE_NAMES.some((matchRule) => matchRule === name);
}

/** Every rule that is not about the match. A new rule is among these by default, so the solver cannot overlook it. */
export const BOX_RULE_NAMES: readonly (keyof BoxRules)[] = RULE_NAMES.filter(isBoxRule);

/** Named sets of house rules, each to pass to `newGame` or to spread among your own. */
export const STYLES = deepFreeze({
  classic: {},
  pub: { oneDie: 'optional', ending: 'knockout', limit: 45, shutWins: 'yes' },
  'two-tiles': { flips: 'two', oneDie: 'optional' },
  jackpot: { flips: 'jackpot', oneDie: 'never' },
  'full-house': { tiles: 12 },
  junior: { tiles: 6 },
  'first-sums': { tiles: 6, oneDie: 'never' },
} as const satisfies Record<string, Partial<Rules>>);

/** Fills in the defaults. Throws a `RangeError` or `TypeError` for a value out of range or an unknown option. */
export function resolveRules(rules: Partial<Rules> = {}): Required<Rules> {
  checkOptionNames(rules, RULE_NAMES);
  const given = (name: keyof Rules): unknown => (rules[name] === undefined ? DEFAULT_RULES[name] : rules[name]);
  return Object.freeze({
    tiles: checkOneOf('The number of tiles', given('tiles'), TILE_COUNTS),
    oneDie: checkOneOf('The one-die rule', given('oneDie'), ONE_DIE_RULES),
    scoring: checkOneOf('The scoring', given('scoring'), SCORINGS),
    players: checkWholeNumber('The number of players', given('players'), 1, MAX_PLAYERS),
    rounds: checkWholeNumber('The number of rounds', given('rounds'), 1, MAX_ROUNDS),
    flips: checkOneOf('The flip rule', given('flips'), FLIP_RULES),
    shutWins: checkOneOf('Whether a shut box wins', given('shutWins'), NO_OR_YES),
    ending: checkOneOf('The ending', given('ending'), ENDINGS),
    limit: checkWholeNumber('The limit', given('limit'), MIN_LIMIT, MAX_LIMIT),
  });
}

/**
 * Throws unless a stored state's rules can be played by. It allows more than `resolveRules` does: a program may add
 * fields of its own or play a longer match, and a state from the first release lacks the later rules.
 */
export function checkStoredRules(rules: Rules): void {
  const {
    flips = DEFAULT_RULES.flips,
    shutWins = DEFAULT_RULES.shutWins,
    ending = DEFAULT_RULES.ending,
    limit = DEFAULT_RULES.limit,
  } = rules;
  checkOneOf('The scoring', rules.scoring, SCORINGS);
  checkOneOf('The one-die rule', rules.oneDie, ONE_DIE_RULES);
  checkOneOf('The number of tiles', rules.tiles, TILE_COUNTS);
  checkOneOf('The flip rule', flips, FLIP_RULES);
  checkOneOf('Whether a shut box wins', shutWins, NO_OR_YES);
  checkOneOf('The ending', ending, ENDINGS);
  checkWholeNumber('The number of players', rules.players, 1);
  checkWholeNumber('The number of rounds', rules.rounds, 1);
  checkWholeNumber('The limit', limit, 1);
}

export const HIGHEST_FACE = 6;

export function addUp(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** Whether one die could shut the box in a single roll. */
export function isLowTotal(standing: readonly number[]): boolean {
  return addUp(standing) <= HIGHEST_FACE;
}

/** How many dice may be thrown at these standing tiles. */
export function listDiceCounts(standing: readonly number[], rule: OneDieRule): readonly DiceCount[] {
  if (rule === 'never') return [2];
  if (rule === 'low-total') return isLowTotal(standing) ? [1] : [2];
  if (standing.some((value) => value > HIGHEST_FACE)) return [2];
  return rule === 'forced' ? [1] : [1, 2];
}

/** The score of ascending standing tiles. A shut box scores 0. */
export function scoreStanding(standing: readonly number[], scoring: Scoring): number {
  if (scoring === 'count') return standing.length;
  if (scoring === 'sum') return addUp(standing);
  return Number(standing.join(''));
}
