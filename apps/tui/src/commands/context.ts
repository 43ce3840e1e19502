import { summariseWithCoach } from '../core/analysis/summarise.js';
import { pickValue } from '../core/pick-value.js';
import type { Services } from '../core/services.js';
import { COACH_MODES, type Preferences, SPEEDS } from '../core/settings/settings.js';
import { coursesIn, type GameModule } from '../games/define-game.js';
import { FileArchive } from '../storage/archive.js';
import { DataFolder, dataFolderPath, type Notices } from '../storage/data-folder.js';
import { ProgressFiles } from '../storage/progress-files.js';
import { SettingsFile } from '../storage/settings-file.js';
import { builtMaterialIn, solverCacheIn } from '../storage/tables.js';
import { repertoireOf } from '../text/repertoire.js';
import { localeIsUnicode } from './shell/locale.js';
import { Shell } from './shell/shell.js';

/** What this copy of Boxcars is made of. */
export interface Installation {
  readonly version: string;
  readonly modules: readonly GameModule[];
  readonly tablesFolder: string;
  /** The program itself, which `compare` starts copies of. */
  readonly mainFile: string;
}

/** Parsed flags by their camelCase names. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** What one run of a command works with. */
export interface Context {
  readonly modules: readonly GameModule[];
  readonly mainFile: string;
  readonly services: Services;
  readonly shell: Shell;
  readonly wantsScreen: boolean;
  /** Where warnings go. The full-screen app takes this over while it is up. */
  notices: Notices;
}

function preferencesFrom({ coach, speed, ascii, color }: Flags): Partial<Preferences> {
  return {
    ...(coach !== undefined && { coach: pickValue('--coach', coach, COACH_MODES) }),
    ...(speed !== undefined && { speed: pickValue('--speed', speed, SPEEDS) }),
    ...((ascii || !localeIsUnicode(process.env)) && { symbols: 'ascii' }),
    ...(color === false && { colour: 'off' }),
  };
}

export function contextFor({ modules, tablesFolder, mainFile }: Installation, flags: Flags): Context {
  const warn = (message: string): void => context.notices.warn(message);
  const folder = new DataFolder(dataFolderPath(), { warn, withdraw: (message) => context.notices.withdraw(message) });
  const games = modules.map(({ game }) => game);
  const overrides = preferencesFrom(flags);
  const settings = new SettingsFile(folder, overrides);
  const [json, plain] = [flags.json === true, flags.plain === true];
  // A warning about the settings is written while they are still being read.
  let { symbols = 'auto' } = overrides;
  const shell = new Shell({ json, plain, repertoire: () => repertoireOf(symbols, process) });
  const context: Context = {
    modules,
    mainFile,
    services: {
      games,
      settings,
      archive: new FileArchive(folder, games),
      progress: new ProgressFiles(folder),
      solverCache: solverCacheIn(tablesFolder),
      builtMaterial: builtMaterialIn(tablesFolder),
      summariseWithCoach,
      loadCourses: () => coursesIn(modules),
      warn,
    },
    shell,
    wantsScreen: !json && !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb',
    notices: { warn: (message) => shell.warn(message), withdraw: () => shell.note('Saving works again.') },
  };
  symbols = settings.get().symbols;
  return context;
}
