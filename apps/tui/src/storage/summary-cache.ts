import * as v from 'valibot';
import { groupBy } from '../core/lists.js';
import { hashText, packSummary } from '../core/records/stored-summary.js';
import type { SavedGame } from '../core/records/summary.js';
import type { DataFolder } from './data-folder.js';

/** The summaries are spread over this many files, so that each stays small however long the history is. */
const FILE_COUNT = 64;

/** A file is a list of pairs: a game's ID, and its packed summary. */
const fileSchema = v.array(v.tuple([v.string(), v.unknown()]));

type SummariesById = Map<string, unknown>;

const chooseFile = (id: string): string => `summaries-${hashText(id) % FILE_COUNT}.json`;

/**
 * Summaries that were worked out after their games were saved. Writing each into its game's own file would take longer
 * than working it out. Everything here can be worked out again, so a file that cannot be read counts as empty.
 */
export class SummaryCache {
  readonly #folder: DataFolder;
  /** By the file's name. Each file is read when it is first needed. */
  readonly #loaded = new Map<string, SummariesById>();

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  /** What is kept under this ID, unchecked. */
  find(id: string): unknown {
    const name = chooseFile(id);
    const summaries = this.#loaded.get(name) ?? this.#load(name);
    return summaries.get(id);
  }

  keep(games: readonly SavedGame[]): void {
    for (const group of groupBy(games, ({ record }) => chooseFile(record.id))) {
      this.#change(chooseFile(group[0].record.id), (summaries) => {
        for (const saved of group) summaries.set(saved.record.id, packSummary(saved));
      });
    }
  }

  forget(id: string): void {
    if (this.find(id) !== undefined) this.#change(chooseFile(id), (summaries) => summaries.delete(id));
  }

  /** Reads the file again first, since another copy of Boxcars may have added to it. */
  #change(name: string, change: (summaries: SummariesById) => void): void {
    this.#folder.tryWriting(name, () => {
      const summaries = this.#load(name);
      change(summaries);
      this.#folder.files.write(`cache/${name}`, JSON.stringify([...summaries]));
    });
  }

  #load(name: string): SummariesById {
    const summaries = new Map(this.#readPairs(name));
    this.#loaded.set(name, summaries);
    return summaries;
  }

  #readPairs(name: string): [string, unknown][] {
    try {
      return v.parse(fileSchema, this.#folder.readJson(`cache/${name}`) ?? []);
    } catch {
      return [];
    }
  }
}
