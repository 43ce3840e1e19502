import { readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import type { Game } from '../core/contract/game.js';
import { Failure } from '../core/errors.js';
import type { Archive, SaveResult } from '../core/records/archive.js';
import { parseRecord } from '../core/records/parse-record.js';
import { ID_PATTERN } from '../core/records/record.js';
import { digestOf, type SavedGame, withSummary } from '../core/records/summary.js';
import { Bookmark } from './bookmark.js';
import type { DataFolder } from './data-folder.js';
import { ensureFolder } from './folder.js';
import { causeOf, codeOf, naming, readJson, writeJson } from './json-file.js';

// Unfinished games have a folder of their own, so the menu finds one without looking at the history.
const SHELVES = ['playing', 'finished'] as const;
type Shelf = (typeof SHELVES)[number];

/** Reads a record from anywhere, such as one that `export` wrote. Undefined if there is no such file. */
export function readRecordFile(path: string, games: readonly Game[]): SavedGame | undefined {
  return naming(path, () => {
    const json = readJson(path);
    return json === undefined ? undefined : withSummary(parseRecord(json), {}, games);
  });
}

/** One JSON file for each game, named by its ID. */
export class FileArchive implements Archive {
  readonly #folder: DataFolder;
  readonly #games: readonly Game[];
  readonly #bookmark: Bookmark;

  constructor(folder: DataFolder, games: readonly Game[]) {
    this.#folder = folder;
    this.#games = games;
    this.#bookmark = new Bookmark(folder.path('.latest'));
  }

  *all(): Iterable<SavedGame> {
    for (const shelf of SHELVES) yield* this.#readEach(shelf, this.#names(shelf));
  }

  count(): number {
    return SHELVES.flatMap((shelf) => this.#names(shelf)).length;
  }

  *unfinished(): Iterable<SavedGame> {
    const marked = this.#bookmark.read();
    const [latest] = ID_PATTERN.test(marked) ? this.#readEach('playing', [`${marked}.json`]) : [];
    let isMarked = latest?.summary.over === false;
    if (latest && isMarked) yield latest;
    for (const saved of this.#readEach('playing', this.#newestFirst('playing'))) {
      if (saved.summary.over || saved.record.id === marked) continue;
      if (!isMarked) this.#bookmark.moveTo(saved.record.id);
      isMarked = true;
      yield saved;
    }
  }

  find(id: string): SavedGame | undefined {
    if (!ID_PATTERN.test(id)) return undefined;
    return this.#read('playing', `${id}.json`) ?? this.#read('finished', `${id}.json`);
  }

  has(id: string): boolean {
    return SHELVES.some((shelf) => this.#modified(shelf, `${id}.json`) !== undefined);
  }

  save({ record, summary }: SavedGame, expected: readonly string[] | undefined): SaveResult {
    if (!ID_PATTERN.test(record.id)) throw new Error(`${record.id} is not an ID.`);
    const name = `${record.id}.json`;
    const write = (): SaveResult => {
      const shelf = SHELVES.find((each) => this.#modified(each, name) !== undefined);
      if (shelf && !this.#holds(shelf, name, expected)) return 'changed-elsewhere';
      const path = this.#folder.path(shelf ?? 'playing', name);
      if (!summary.over) this.#bookmark.moveTo(record.id);
      writeJson(path, { ...record, summary, digest: digestOf(record, summary) });
      if (summary.over && shelf !== 'finished') {
        ensureFolder(this.#folder.path('finished'));
        renameSync(path, this.#folder.path('finished', name));
      }
      return 'saved';
    };
    return this.#folder.writing(name, write) ?? 'failed';
  }

  remove(id: string): void {
    if (!ID_PATTERN.test(id)) return;
    try {
      for (const shelf of SHELVES) rmSync(this.#folder.path(shelf, `${id}.json`), { force: true });
    } catch (error) {
      throw new Failure(`The game cannot be deleted: ${causeOf(error)}.`);
    }
  }

  #holds(shelf: Shelf, name: string, moves: readonly string[] | undefined): boolean {
    const stored = this.#folder.reading(() => this.#read(shelf, name));
    return stored !== undefined && moves !== undefined && stored.record.moves.join() === moves.join();
  }

  #names(shelf: Shelf): string[] {
    const list = (): string[] => {
      try {
        return readdirSync(this.#folder.path(shelf)).filter((name) => !name.startsWith('.'));
      } catch (error) {
        if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
        throw new Failure(`The folder ${shelf} cannot be read: ${causeOf(error)}.`);
      }
    };
    return this.#folder.reading(list) ?? [];
  }

  #modified(shelf: Shelf, name: string): number | undefined {
    try {
      return statSync(this.#folder.path(shelf, name), { throwIfNoEntry: false })?.mtimeMs;
    } catch {
      return undefined;
    }
  }

  #newestFirst(shelf: Shelf): string[] {
    const files = this.#names(shelf).map((name) => ({ name, time: this.#modified(shelf, name) ?? 0 }));
    return files.sort((left, right) => right.time - left.time).map(({ name }) => name);
  }

  *#readEach(shelf: Shelf, names: readonly string[]): Iterable<SavedGame> {
    for (const name of names) {
      const saved = this.#folder.reading(() => this.#read(shelf, name));
      if (saved) yield saved;
    }
  }

  #read(shelf: Shelf, name: string): SavedGame | undefined {
    return naming(`${shelf}/${name}`, () => {
      const json = readJson(this.#folder.path(shelf, name));
      if (json === undefined) return undefined;
      const record = parseRecord(json);
      // The file's name is the ID that counts, so a copied file is a game of its own.
      const id = name.slice(0, -'.json'.length);
      if (!name.endsWith('.json') || !ID_PATTERN.test(id))
        throw new Failure(`must be named ${record.id}.json to be listed`);
      return withSummary({ ...record, id }, json as object, this.#games);
    });
  }
}
