import { listOf } from '../text/phrases.js';
import { quoted } from '../text/safe.js';
import { normaliseTyping } from '../text/typing.js';
import type { Game, RuleValue } from './contract/game.js';
import { UsageError } from './errors.js';

/** More numbers than this are given as a range. */
const MOST_NUMBERS_LISTED = 5;

export function describeValues(values: readonly RuleValue[]): string {
  const isRange = typeof values[0] === 'number' && values.length > MOST_NUMBERS_LISTED;
  return isRange ? `a whole number from ${values[0]} to ${values.at(-1)}` : listOf(values, 'or');
}

/** The one of these values that was typed, in any letter case. Otherwise it throws a `UsageError` that lists them. */
export function pickValue<Value extends RuleValue>(name: string, given: unknown, values: readonly Value[]): Value {
  // Every stored game's rules come through here, and those are already exact.
  if (values.includes(given as Value)) return given as Value;
  const typed = normaliseTyping(String(given)).trim().toLowerCase();
  const value = values.find((each) => String(each) === typed);
  if (value === undefined)
    throw new UsageError(`${name} must be ${describeValues(values)}, not ${quoted(String(given))}.`);
  return value;
}

/** The game with this ID or alias. Otherwise it throws a `UsageError` that lists the games. */
export function pickGame(games: readonly Game[], given: string): Game {
  const byAlias = games.find(({ alias }) => alias === given);
  if (byAlias) return byAlias;
  const ids = games.map(({ id }) => id);
  const id = pickValue('The game', given, ids);
  return games[ids.indexOf(id)] as Game;
}
