import type { Game, HouseRule, RuleStyle, Rules, RuleValue } from '../contract/game.js';
import { pickValue } from '../pick-value.js';

export const applies = ({ needs }: HouseRule, rules: Rules, all: readonly HouseRule[]): boolean =>
  !needs || needs.values.includes(rules[needs.key] ?? all.find(({ key }) => key === needs.key)?.default ?? '');

/** A game's house rules, checked and in their one stored form, so that equal rules compare equal. */
export function rulesFrom({ houseRules }: Game, given: Readonly<Record<string, unknown>> = {}): Rules {
  const picked = Object.fromEntries(
    houseRules.map(({ key, label, values, default: usual }) => [key, pickValue(label, given[key] ?? usual, values)]),
  );
  const inForce = (rule: HouseRule): RuleValue =>
    (applies(rule, picked, houseRules) ? picked[rule.key] : undefined) ?? rule.default;
  const usesLater = houseRules.some((rule) => rule.isLater && inForce(rule) !== rule.default);
  return Object.fromEntries(
    houseRules.filter(({ isLater }) => usesLater || !isLater).map((rule) => [rule.key, inForce(rule)]),
  );
}

export function styleNamed({ styles = [] }: Game, label: string, name: unknown): RuleStyle | undefined {
  const picked = pickValue(
    label,
    name,
    styles.map((style) => style.name),
  );
  return styles.find((style) => style.name === picked);
}

/** The style that these rules amount to, if any. */
export function styleOfRules(game: Game, rules: Rules): RuleStyle | undefined {
  const wanted = JSON.stringify(rulesFrom(game, rules));
  return game.styles?.find((style) => JSON.stringify(rulesFrom(game, style.rules)) === wanted);
}

export const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
