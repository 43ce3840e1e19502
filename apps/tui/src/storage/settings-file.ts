import * as v from 'valibot';
import {
  COACH_MODES,
  COLOUR_CHOICES,
  DEFAULT_SETTINGS,
  DICE_CHOICES,
  type Preferences,
  type Settings,
  type SettingsStore,
  SPEEDS,
  SYMBOL_CHOICES,
} from '../match/settings.js';
import { isUsableName } from '../match/setup.js';
import { parseVersioned } from '../match/versioned.js';
import type { Home } from './home.js';
import { naming, readJson, writeJson } from './json-file.js';

const NAME = 'settings.json';
const ENVELOPE = { format: 'boxcars-settings', version: 1 };

const settingsSchema = v.object({
  name: v.fallback(v.pipe(v.string(), v.check(isUsableName)), DEFAULT_SETTINGS.name),
  coach: v.optional(v.picklist(COACH_MODES), DEFAULT_SETTINGS.coach),
  speed: v.optional(v.picklist(SPEEDS), DEFAULT_SETTINGS.speed),
  colour: v.optional(v.picklist(COLOUR_CHOICES), DEFAULT_SETTINGS.colour),
  symbols: v.optional(v.picklist(SYMBOL_CHOICES), DEFAULT_SETTINGS.symbols),
  setups: v.optional(
    v.record(
      v.string(),
      v.object({
        others: v.array(v.string()),
        computer: v.string(),
        rules: v.record(v.string(), v.union([v.string(), v.number()])),
        dice: v.picklist(DICE_CHOICES),
      }),
    ),
    {},
  ),
});

const merged = (settings: Settings, changes: Partial<Settings>): Settings => ({
  ...settings,
  ...changes,
  setups: { ...settings.setups, ...changes.setups },
});

export class SettingsFile implements SettingsStore {
  readonly #home: Home;
  readonly #flags: Partial<Preferences>;
  #current: Settings | undefined;

  constructor(home: Home, flags: Partial<Preferences>) {
    this.#home = home;
    this.#flags = flags;
  }

  get(): Settings {
    this.#current ??= merged(this.#read() ?? DEFAULT_SETTINGS, this.#flags);
    return this.#current;
  }

  change(changes: Partial<Settings>): void {
    this.#current = merged(this.get(), changes);
    this.#home.writing(NAME, () => {
      // Read again, to keep what another copy has changed. A file that cannot be read is not ours to replace.
      const stored = this.#read();
      if (stored) writeJson(this.#home.path(NAME), { ...ENVELOPE, ...merged(stored, changes) });
    });
  }

  #read(): Settings | undefined {
    const path = this.#home.path(NAME);
    const read = (): Settings => {
      const json = readJson(path);
      return json === undefined
        ? DEFAULT_SETTINGS
        : parseVersioned(json, { ...ENVELOPE, what: 'settings file' }, settingsSchema);
    };
    return this.#home.reading(() => naming(NAME, read));
  }
}
