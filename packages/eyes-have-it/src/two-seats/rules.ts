import { checkOptionNames } from '../checks.js';
import * as party from '../rules.js';
import type { Rules } from './types.js';

/** The game as it is usually played. */
export const DEFAULT_RULES: Rules = Object.freeze({ target: party.DEFAULT_RULES.target });

/** Fills in the defaults. Throws a `RangeError` or `TypeError` for a value out of range or an unknown option. */
export function resolveRules(rules: Partial<Rules> = {}): Rules {
  checkOptionNames(rules, Object.keys(DEFAULT_RULES));
  const { target } = party.resolveRules(rules);
  return Object.freeze({ target });
}

export function checkTwoScores(scores: unknown): void {
  if (Array.isArray(scores) && scores.length === 2) return;
  const isPartyGame = Array.isArray(scores) && scores.length > 2;
  const advice = isPartyGame ? ' More seats have no solver, and are played with @boxcars/eyes-have-it/party.' : '';
  throw new TypeError(`The scores are two numbers, such as [112, 74].${advice}`);
}
