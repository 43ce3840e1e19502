import { type ReactNode, useState } from 'react';
import type { Preferences } from '../../core/settings/settings.js';
import { listPreferenceFields, savePreferences } from '../../core/settings/settings-form.js';
import { isUsableName } from '../../core/settings/setup.js';
import { useServices, useTerminal } from '../context.js';
import { useOnLeaving } from '../form/use-on-leaving.js';
import { useNavigation } from '../navigation.js';
import { FormScreen } from './form.js';

const ABOUT = [
  { text: 'Each change takes effect at once and is remembered.' },
  { text: "To change a game's rules, choose that game on the menu." },
];

const ABOUT_PLAIN_MODE = { text: 'Plain mode is text with no pictures, for a screen reader.' };

/** A page always has the mouse, so that nobody can be locked out, and it has no plain mode. */
const NOT_ON_A_PAGE = ['Mouse', 'Plain mode'];

export function SettingsScreen(): ReactNode {
  const { settings } = useServices();
  const { back } = useNavigation();
  const { page } = useTerminal();
  const [draft, setDraft] = useState<Preferences>(settings.get());
  const fields = listPreferenceFields(draft).filter(({ label }) => !page || !NOT_ON_A_PAGE.includes(label));

  // The name is saved only on leaving, so that the letters on the way to it never count as names.
  function change(next: Preferences): void {
    setDraft(next);
    savePreferences({ ...next, name: settings.get().name }, settings);
  }

  useOnLeaving(() => {
    if (isUsableName(draft.name)) savePreferences({ ...settings.get(), name: draft.name }, settings);
  });

  function finish(): void {
    savePreferences(draft, settings);
    back();
  }

  return (
    <FormScreen
      title="Settings"
      action="Done"
      explainAction="Back to the menu."
      fields={fields}
      about={page ? ABOUT : [...ABOUT, ABOUT_PLAIN_MODE]}
      change={change}
      submit={finish}
    />
  );
}
