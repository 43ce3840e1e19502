import type { RuleValue } from '../contract/game.js';

/** One row of a form, on the screen or in plain mode. */
export interface Field<Draft> {
  readonly label: string;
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
