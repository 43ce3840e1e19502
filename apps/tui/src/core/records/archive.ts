import type { SavedGame } from './summary.js';

export type SaveResult = 'saved' | 'failed' | 'changed-elsewhere';

/** Where games are kept. A file that cannot be read is named in a warning and passed over. */
export interface Archive {
  /** Every game, in no order, each read as it is asked for. */
  all(): Iterable<SavedGame>;
  count(): number;
  /** The last played first, each read as it is asked for. */
  unfinished(): Iterable<SavedGame>;
  /** Throws a `Failure` if the game is there but cannot be read. */
  find(id: string): SavedGame | undefined;
  has(id: string): boolean;
  /** Saves, unless the stored game has other moves than `expected`, which is undefined for a new game. */
  save(saved: SavedGame, expected: readonly string[] | undefined): SaveResult;
  /** Throws a `Failure` if the game cannot be removed. */
  remove(id: string): void;
}
