import * as v from 'valibot';
import { parseVersioned } from '../core/records/versioned.js';
import {
  ADDING_CHOICES,
  COACH_MODES,
  COLOUR_CHOICES,
  DEFAULT_SETTINGS,
  DICE_CHOICES,
  MOUSE_CHOICES,
  type Preferences,
  type Settings,
  type SettingsStore,
  SPEEDS,
  SYMBOL_CHOICES,
} from '../core/settings/settings.js';
import { isUsableName } from '../core/settings/setup.js';
import { naming } from './causes.js';
import type { DataFolder } from './data-folder.js';
import { readJson } from './read-json.js';
import { writeJson } from './write-json.js';

const NAME = 'settings.json';
const ENVELOPE = { format: 'boxcars-settings', version: 1 };

const settingsSchema = v.object({
  name: v.fallback(v.pipe(v.string(), v.check(isUsableName)), DEFAULT_SETTINGS.name),
  coach: v.optional(v.picklist(COACH_MODES), DEFAULT_SETTINGS.coach),
  speed: v.optional(v.picklist(SPEEDS), DEFAULT_SETTINGS.speed),
  colour: v.optional(v.picklist(COLOUR_CHOICES), DEFAULT_SETTINGS.colour),
  symbols: v.optional(v.picklist(SYMBOL_CHOICES), DEFAULT_SETTINGS.symbols),
  mouse: v.optional(v.picklist(MOUSE_CHOICES), DEFAULT_SETTINGS.mouse),
  adding: v.optional(v.picklist(ADDING_CHOICES), DEFAULT_SETTINGS.adding),
  formerNames: v.optional(v.array(v.object({ name: v.string(), until: v.string() })), []),
  setups: v.optional(
    v.record(
      v.string(),
      v.object({
        first: v.optional(v.string()),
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
  readonly #folder: DataFolder;
  readonly #flags: Partial<Preferences>;
  readonly #listeners = new Set<() => void>();
  /** Changes that could not be written yet. */
  #unsaved: Partial<Settings>[] = [];
  #current: Settings | undefined;

  constructor(folder: DataFolder, flags: Partial<Preferences>) {
    this.#folder = folder;
    this.#flags = flags;
  }

  readonly get = (): Settings => {
    this.#current ??= merged(this.#read() ?? DEFAULT_SETTINGS, this.#flags);
    return this.#current;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  change(changes: Partial<Settings>): void {
    this.#current = merged(this.get(), changes);
    for (const listener of this.#listeners) listener();
    this.#unsaved.push(changes);
    this.saveIfUnsaved();
  }

  saveIfUnsaved(): void {
    if (this.#unsaved.length === 0) return;
    this.#folder.writing(NAME, () => {
      // Read again, to keep what another copy has changed. A file that cannot be read is not ours to replace.
      const stored = this.#read();
      if (stored) writeJson(this.#folder.path(NAME), { ...ENVELOPE, ...this.#unsaved.reduce(merged, stored) });
      this.#unsaved = [];
    });
  }

  #read(): Settings | undefined {
    const path = this.#folder.path(NAME);
    const read = (): Settings => {
      const json = readJson(path);
      return json === undefined
        ? DEFAULT_SETTINGS
        : parseVersioned(json, { ...ENVELOPE, what: 'settings file' }, settingsSchema);
    };
    return this.#folder.reading(() => naming(NAME, read));
  }
}
