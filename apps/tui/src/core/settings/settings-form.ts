import { choice, type Field } from '../contract/field.js';
import {
  ADDING_CHOICES,
  COACH_MODES,
  COLOUR_CHOICES,
  MOUSE_CHOICES,
  type Preferences,
  type SettingsStore,
  SPEEDS,
  SYMBOL_CHOICES,
} from './settings.js';
import { checkedName, MAX_NAME_WIDTH } from './setup.js';

export function preferenceFields(draft: Preferences): Field<Preferences>[] {
  return [
    {
      label: 'Name',
      value: draft.name,
      maxWidth: MAX_NAME_WIDTH,
      explain: 'Type your name for the score sheet. Your past games follow it.',
      with: (typed) => ({ ...draft, name: String(typed) }),
    },
    choice(draft, 'coach', 'Coach', COACH_MODES, {
      off: 'The coach says nothing.',
      hint: 'Ask, and the coach ranks the moves with their exact chances.',
      tutor: 'The coach gives hints, and also stops you before a costly move.',
      always: 'The coach keeps its ranking in view at every choice.',
    }),
    choice(draft, 'speed', 'Speed', SPEEDS, {
      slow: 'The dice and the computer take their time.',
      normal: 'The dice settle in under a second.',
      fast: 'The dice and the computer hurry.',
      instant: 'No animation and no pauses.',
    }),
    choice(draft, 'adding', 'Adding', ADDING_CHOICES, {
      shown: 'Shut the Box adds up the dice and the tiles for you.',
      player: 'For children: no totals and no dimmed tiles. The adding is theirs.',
    }),
    choice(draft, 'colour', 'Colour', COLOUR_CHOICES, {
      auto: 'As much colour as the terminal has.',
      off: 'No colour.',
    }),
    choice(draft, 'symbols', 'Symbols', SYMBOL_CHOICES, {
      auto: 'Pips, blocks and lines where the terminal has them.',
      ascii: 'ASCII only, for a terminal that draws symbols too wide.',
    }),
    choice(draft, 'mouse', 'Mouse', MOUSE_CHOICES, {
      on: 'Click tiles, dice, buttons and rows, and scroll with the wheel.',
      off: 'The mouse is left to the terminal, for selecting text.',
    }),
  ];
}

/** Remembers what differs from the settings in force, so that a flag for one run is not made to last. */
export function savePreferences(draft: Preferences, settings: SettingsStore): Preferences {
  const checked = { ...draft, name: checkedName(draft.name) };
  const before = settings.get();
  const changes = Object.entries(checked).filter(
    ([key, value]) => typeof value === 'string' && value !== before[key as keyof Preferences],
  );
  const renamed = checked.name !== before.name && {
    formerNames: [...before.formerNames, { name: before.name, until: new Date().toISOString() }],
  };
  if (changes.length > 0) settings.change({ ...Object.fromEntries(changes), ...renamed });
  return checked;
}
