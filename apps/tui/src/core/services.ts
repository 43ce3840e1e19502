import type { SolverCache } from './contract/coach.js';
import type { Game } from './contract/game.js';
import type { Archive } from './records/archive.js';
import type { SettingsStore } from './settings/settings.js';

/** All that play needs from the world outside. commands/ makes it and hands it in. */
export interface Services {
  readonly games: readonly Game[];
  readonly archive: Archive;
  readonly settings: SettingsStore;
  readonly solverCache: SolverCache;
  warn(message: string): void;
}
