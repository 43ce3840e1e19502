import { type ReactNode, useState } from 'react';
import type { Explorer } from '../../../core/contract/explorer.js';
import type { RuleValue } from '../../../core/contract/game.js';
import type { Field } from '../../../core/settings/field.js';
import { FormScreen } from '../form.js';

interface RulesFormProps {
  readonly explorer: Explorer;
  readonly place: unknown;
  /** With no place, nothing has changed. */
  close(place?: unknown): void;
}

/** A row is always set from the place as it was before that row, so a value passed on the way cuts nothing off. */
interface Draft {
  readonly place: unknown;
  readonly last?: Field<unknown>;
}

/** The explorer's rules and goal. */
export function RulesForm({ explorer, place, close }: RulesFormProps): ReactNode {
  const [draft, change] = useState<Draft>({ place });
  const fields = explorer.ruleFields(draft.place).map((field) => {
    const last = draft.last?.label === field.label ? draft.last : field;
    return { ...field, with: (value: RuleValue) => ({ place: last.with(value), last }) };
  });
  return (
    <FormScreen
      title="Explorer"
      captions={['goal and rules']}
      action={['Explore', 'Press Enter to see the position under these.']}
      fields={fields}
      about={fields.map(({ explain }) => ({ text: explain }))}
      change={change}
      submit={() => close(draft.place)}
      cancel={() => close()}
    />
  );
}
