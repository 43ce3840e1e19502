import type { ReactNode } from 'react';
import type { Report } from '../../text/report.js';
import { Screen } from '../components/screen.js';
import { bindForm } from '../form/form-bindings.js';
import { FormView } from '../form/form-view.js';
import { type FormInput, useForm } from '../form/use-form.js';

interface FormProps<Draft> extends FormInput<Draft> {
  readonly title: string;
  readonly captions?: readonly string[];
  /** The button, which has the focus to begin with, and the line that explains it. */
  readonly action: readonly [label: string, explain: string];
  /** Shown beside the form when there is room, and as its help. */
  readonly about: Report;
  /** What Esc does, where that is not to go back a screen. */
  cancel?(): void;
}

/** Rows of options under one button, driven by the arrows. */
export function FormScreen<Draft>({ title, captions, action, about, cancel, ...input }: FormProps<Draft>): ReactNode {
  const [label, explain] = action;
  const form = useForm(input);
  const bindings = bindForm(form, label);
  if (cancel) bindings.push({ keys: ['escape'], help: ['esc', 'back'], run: cancel });
  return (
    <Screen title={title} captions={captions} bindings={bindings} help={{ text: about }}>
      <FormView form={form} action={label} explainAction={explain} about={about} />
    </Screen>
  );
}
