import { type ReactNode, useState } from 'react';
import type { Explorer } from '../../../core/contract/explorer.js';
import type { Field } from '../../../core/contract/field.js';
import type { RuleValue } from '../../../core/contract/game.js';
import { FormScreen } from '../form.js';

interface RulesFormProps {
  readonly explorer: Explorer;
  readonly scenario: unknown;
  /** With no scenario, nothing has changed. */
  close(scenario?: unknown): void;
}

interface Draft {
  readonly scenario: unknown;
  /**
   * The row that was changed last, as it was before its first change. Further changes start from there again, so that
   * typing a target of 100 does not cut the scores down on the way through 10.
   */
  readonly last?: Field<unknown>;
}

/** The explorer's rules and goal. */
export function RulesForm({ explorer, scenario, close }: RulesFormProps): ReactNode {
  const [draft, change] = useState<Draft>({ scenario });
  const fields = explorer.ruleFields(draft.scenario).map((field) => {
    const last = draft.last?.label === field.label ? draft.last : field;
    return { ...field, with: (value: RuleValue) => ({ scenario: last.with(value), last }) };
  });
  return (
    <FormScreen
      title="Explorer"
      captions={['goal and rules']}
      action="Explore"
      explainAction="Press Enter to see the position with this goal and these rules."
      fields={fields}
      about={fields.map(({ explain }) => ({ text: explain }))}
      change={change}
      submit={() => close(draft.scenario)}
      cancel={() => close()}
    />
  );
}
