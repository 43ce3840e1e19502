import type { SolverCache } from './contract/coach.js';
import type { Game } from './contract/game.js';
import type { Material } from './contract/teacher.js';
import type { Course } from './learn/course.js';
import type { ProgressStore } from './learn/progress.js';
import type { Archive } from './records/archive.js';
import type { SettingsStore } from './settings/settings.js';

/** All that play needs from the world outside. commands/ makes it and hands it in. */
export interface Services {
  readonly games: readonly Game[];
  readonly archive: Archive;
  readonly settings: SettingsStore;
  readonly progress: ProgressStore;
  readonly solverCache: SolverCache;
  /** A game's puzzles, if the build found them. */
  builtMaterial(game: string): Material | undefined;
  /** Nothing of Learn is loaded until this is called. */
  loadCourses(): Promise<readonly Course[]>;
  warn(message: string): void;
}
