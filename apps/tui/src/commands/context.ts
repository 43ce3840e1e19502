import type { GameEntry } from '../games/entry.js';
import type { Club } from '../match/club.js';
import { COACH_MODES, type Preferences, SPEEDS } from '../match/settings.js';
import { pickValue } from '../match/values.js';
import { FileArchive } from '../storage/archive.js';
import { Home, homeFolder } from '../storage/home.js';
import { SettingsFile } from '../storage/settings-file.js';
import { tablesIn } from '../storage/tables.js';
import { localeIsUnicode } from './locale.js';
import { Shell } from './shell.js';

/** What this copy of Boxcars is made of. */
export interface Edition {
  readonly version: string;
  readonly entries: readonly GameEntry[];
  readonly tablesFolder: string;
}

/** Parsed flags by their camelCase names. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** What one run of a command works with. */
export interface Context {
  readonly entries: readonly GameEntry[];
  readonly club: Club;
  readonly shell: Shell;
  readonly wantsScreen: boolean;
  /** Where warnings go. The full-screen app takes this over while it is up. */
  onWarning: (message: string) => void;
}

function preferencesFrom({ coach, speed, ascii, color }: Flags): Partial<Preferences> {
  return {
    ...(coach !== undefined && { coach: pickValue('--coach', coach, COACH_MODES) }),
    ...(speed !== undefined && { speed: pickValue('--speed', speed, SPEEDS) }),
    ...((ascii || !localeIsUnicode(process.env)) && { symbols: 'ascii' }),
    ...(color === false && { colour: 'off' }),
  };
}

export function createContext({ entries, tablesFolder }: Edition, flags: Flags): Context {
  const warn = (message: string): void => context.onWarning(message);
  const home = new Home(homeFolder(), warn);
  const games = entries.map(({ game }) => game);
  const overrides = preferencesFrom(flags);
  const settings = new SettingsFile(home, overrides);
  const [json, plain] = [flags.json === true, flags.plain === true];
  // A warning about the settings is written while they are still being read.
  let isAscii = overrides.symbols === 'ascii';
  const shell = new Shell({ json, plain, isAscii: () => isAscii });
  const context: Context = {
    entries,
    club: { games, settings, archive: new FileArchive(home, games), tables: tablesIn(tablesFolder), warn },
    shell,
    wantsScreen: !json && !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb',
    onWarning: (message) => shell.warn(message),
  };
  isAscii = settings.get().symbols === 'ascii';
  return context;
}
