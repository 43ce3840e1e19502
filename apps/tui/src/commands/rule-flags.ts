import type { Game, HouseRule, Rules, RuleValue } from '../core/contract/game.js';
import { UsageError } from '../core/errors.js';
import { describeValues, pickValue } from '../core/pick-value.js';
import { applies, flagOf, rulesFrom, styleNamed } from '../core/settings/house-rules.js';
import { listOf } from '../text/phrases.js';
import type { Flags } from './context.js';

/** A rule that is yes or no may be given bare, for yes. */
const isSwitch = ({ values }: HouseRule): boolean => values.join() === 'no,yes';

export function houseRuleFlags({ styles }: Game, rules: readonly HouseRule[]): Record<string, string> {
  const flags = rules.map((rule) => [
    `${flagOf(rule.key)} ${isSwitch(rule) ? '[value]' : '<value>'}`,
    `${describeValues(rule.values)} (default: ${rule.default})`,
  ]);
  const named = styles && {
    '--style <name>': `a set of the rules below: ${listOf(
      styles.map(({ name }) => name),
      'or',
    )}`,
  };
  return { ...named, ...Object.fromEntries(flags) };
}

/** The style's rules, and over them each flag's. */
export function rulesFromFlags(game: Game, rules: readonly HouseRule[], flags: Flags): Rules {
  const given = rules.filter(({ key }) => flags[key] !== undefined);
  const picked: Record<string, RuleValue> = {
    ...(flags.style !== undefined && styleNamed(game, '--style', flags.style)?.rules),
  };
  for (const { key, values } of given)
    picked[key] = pickValue(flagOf(key), flags[key] === true ? 'yes' : flags[key], values);
  // A flag overrides the style, even where that takes another rule with it.
  for (const { needs } of given) {
    const [only, ...others] = needs?.values ?? [];
    if (needs && only !== undefined && others.length === 0 && flags[needs.key] === undefined) picked[needs.key] = only;
  }
  const idle = given.find((rule) => !applies(rule, picked, game.houseRules));
  if (idle?.needs)
    throw new UsageError(
      `${flagOf(idle.key)} is only for ${flagOf(idle.needs.key)} ${listOf(idle.needs.values, 'or')}.`,
    );
  return rulesFrom(game, picked);
}
