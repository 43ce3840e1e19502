import { type ReactNode, useState } from 'react';
import { isUsableName } from '../../core/play/setup.js';
import type { Preferences } from '../../core/settings/settings.js';
import { preferenceFields, savePreferences } from '../../core/settings/settings-form.js';
import { useServices } from '../context.js';
import { useNavigation } from '../navigation.js';
import { FormScreen } from './form.js';

const ABOUT = [
  { text: 'Each change takes effect at once and is remembered.' },
  { text: 'A flag such as --speed overrides a setting for one run.' },
  { text: "House rules are in each game's set-up, which remembers the last ones." },
];

export function SettingsScreen(): ReactNode {
  const services = useServices();
  const { back } = useNavigation();
  const [draft, setDraft] = useState<Preferences>(services.settings.get());

  function change(next: Preferences): void {
    setDraft(next);
    // A name that cannot be used is most likely on its way to being another.
    savePreferences(
      isUsableName(next.name) ? next : { ...next, name: services.settings.get().name },
      services.settings,
    );
  }

  return (
    <FormScreen
      title="Settings"
      action={['Done', 'Back to the menu.']}
      fields={preferenceFields(draft)}
      about={ABOUT}
      change={change}
      submit={() => {
        savePreferences(draft, services.settings);
        back();
      }}
    />
  );
}
