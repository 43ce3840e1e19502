import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Preferences } from '../../core/settings/settings.js';
import { preferenceFields, savePreferences } from '../../core/settings/settings-form.js';
import { isUsableName } from '../../core/settings/setup.js';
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
    savePreferences({ ...next, name: services.settings.get().name }, services.settings);
  }

  // The name is taken on leaving, so that the letters on the way to it never count as names.
  const typedName = useRef(draft.name);
  typedName.current = draft.name;
  useLayoutEffect(
    () => () => {
      if (isUsableName(typedName.current))
        savePreferences({ ...services.settings.get(), name: typedName.current }, services.settings);
    },
    [services],
  );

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
