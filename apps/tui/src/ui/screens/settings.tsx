import { type ReactNode, useState } from 'react';
import type { Preferences } from '../../match/settings.js';
import { preferenceFields, savePreferences } from '../../match/settings-form.js';
import { isUsableName } from '../../match/setup.js';
import { useHost } from '../host.js';
import { FormScreen } from './form.js';

const ABOUT = [
  { text: 'Each change takes effect at once and is remembered.' },
  { text: 'A flag such as --speed overrides a setting for one run.' },
  { text: "House rules are in each game's set-up, which remembers the last ones." },
];

export function SettingsScreen(): ReactNode {
  const { club, back, refresh } = useHost();
  const [draft, setDraft] = useState<Preferences>(club.settings.get());

  function change(next: Preferences): void {
    setDraft(next);
    // A name that cannot be used is most likely on its way to being another.
    savePreferences(isUsableName(next.name) ? next : { ...next, name: club.settings.get().name }, club.settings);
    refresh();
  }

  return (
    <FormScreen
      title="Settings"
      action={['Done', 'Back to the menu.']}
      fields={preferenceFields(draft)}
      about={ABOUT}
      change={change}
      submit={() => {
        savePreferences(draft, club.settings);
        back();
      }}
    />
  );
}
