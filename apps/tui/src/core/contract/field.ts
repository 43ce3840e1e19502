import { range } from '../lists.js';
import type { HouseRule, Rules, RuleValue } from './game.js';

/** One row of a form, on the screen or in plain mode. */
export interface Field<Draft> {
  readonly label: string;
  /** What a release called this row. Typing it in plain mode still picks the row. */
  readonly formerLabel?: string | undefined;
  readonly explain: string;
  readonly value: RuleValue;
  /** Absent for free text. */
  readonly values?: readonly RuleValue[];
  /** For free text: the most cells, and what an empty field means. */
  readonly maxWidth?: number;
  readonly placeholder?: string;
  /** For free text: what can be picked in place of typing. */
  readonly suggestions?: readonly string[];
  /** Kept folded away on the screen until the focus comes down to it. */
  readonly isDetail?: boolean;
  with(value: RuleValue): Draft;
}

export function choice<Draft, Key extends keyof Draft>(
  draft: Draft,
  key: Key,
  label: string,
  values: readonly (Draft[Key] & RuleValue)[],
  explanations: Readonly<Record<string, string>>,
): Field<Draft> {
  const value = draft[key] as RuleValue;
  return { label, value, values, explain: explanations[value] ?? '', with: (next) => ({ ...draft, [key]: next }) };
}

/** A whole number within bounds, which stretch to hold the value that it has. */
export function numberField<Draft>(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  explain: string,
  change: (value: number) => Draft,
): Field<Draft> {
  const values = [...range(least, most), ...(value > most ? [value] : [])];
  return { label, value, values, explain, with: (next) => change(Number(next)) };
}

export function ruleField<Draft>(rule: HouseRule, rules: Rules, change: (value: RuleValue) => Draft): Field<Draft> {
  const value = rules[rule.key] ?? rule.default;
  return { label: rule.label, values: rule.values, value, explain: rule.explain(value), with: change };
}
