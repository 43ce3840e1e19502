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

/** A row is always set from the scenario as it was before that row, so a value passed on the way cuts nothing off. */
interface Draft {
  readonly scenario: unknown;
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
      action={['Explore', 'Press Enter to see the position under these.']}
      fields={fields}
      about={fields.map(({ explain }) => ({ text: explain }))}
      change={change}
      submit={() => close(draft.scenario)}
      cancel={() => close()}
    />
  );
}
