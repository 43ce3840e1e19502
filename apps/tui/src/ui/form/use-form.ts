import { useState } from 'react';
import type { Field } from '../../core/contract/field.js';
import type { RuleValue } from '../../core/contract/game.js';
import { UsageError } from '../../core/errors.js';
import { pickValue } from '../../core/pick-value.js';
import type { Editing } from '../input/field-editing.js';

/** The focus when it is on the button above the fields. */
export const BUTTON = -1;

export interface FormInput<Draft> {
  readonly fields: readonly Field<Draft>[];
  change(draft: Draft): void;
  /** May refuse with a `UsageError`, which is shown. */
  submit(): void;
}

/** Where a person is in a form, and what they can do there. */
export interface Form {
  readonly fields: readonly Field<unknown>[];
  /** The index of a field, or `BUTTON`. */
  readonly focus: number;
  readonly field: Field<unknown> | undefined;
  readonly editing: Editing;
  /** The index of the first field that is folded away. Undefined while all are in view. */
  readonly foldsAt: number | undefined;
  moveTo(focus: number): void;
  edit(value: RuleValue, editing: Editing): void;
  submit(): void;
}

export function useForm<Draft>({ fields, change, submit }: FormInput<Draft>): Form {
  const [focus, setFocus] = useState(BUTTON);
  const [isUnfolded, setUnfolded] = useState(false);
  const [editing, setEditing] = useState<Editing>({});
  const field = fields[focus];
  const firstDetail = fields.findIndex(({ isDetail }) => isDetail);

  /** Goes on unless a number that was typed, or the action itself, is refused. */
  function unlessRefused(goOn: () => void): void {
    try {
      if (field?.values && editing.typed) pickValue(field.label, editing.typed, field.values);
      goOn();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      setEditing({ ...editing, problem: error.message });
    }
  }

  function moveTo(next: number): void {
    setFocus(next);
    setEditing({});
    // Once open the details stay open, so that what was changed there stays in view.
    if (fields[next]?.isDetail) setUnfolded(true);
  }

  return {
    fields,
    focus,
    field,
    editing,
    foldsAt: firstDetail >= 0 && !isUnfolded ? firstDetail : undefined,
    moveTo: (next) => unlessRefused(() => moveTo(next)),
    edit(value, next) {
      setEditing(next);
      if (field) change(field.with(value));
    },
    submit: () => unlessRefused(submit),
  };
}
