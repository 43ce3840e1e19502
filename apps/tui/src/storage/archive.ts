import { existsSync, statSync } from 'node:fs';
import type { Game } from '../core/contract/game.js';
import { Failure } from '../core/errors.js';
import type { Archive, SaveResult } from '../core/records/archive.js';
import { parseRecord } from '../core/records/parse-record.js';
import { type GameRecord, ID_PATTERN } from '../core/records/record.js';
import { isPartOf, saveBeside, spareId } from '../core/records/same-game.js';
import { digestOf, type SavedGame, withSummary } from '../core/records/summary.js';
import { Bookmark } from './bookmark.js';
import { causeOf, naming } from './causes.js';
import type { DataFolder } from './data-folder.js';
import { readJson } from './read-json.js';
import { removeFile, writeJson } from './write-json.js';

// Unfinished games have a folder of their own, so the menu finds one without looking at the history.
const SHELVES = ['finished', 'playing'] as const;
type Shelf = (typeof SHELVES)[number];

/** The one with the most moves, and of equals the first. */
const fullest = (games: readonly (SavedGame | undefined)[]): SavedGame | undefined =>
  games
    .filter((saved) => saved !== undefined)
    .sort((left, right) => right.record.moves.length - left.record.moves.length)[0];

/** One JSON file for each game, named by its ID. */
export class FileArchive implements Archive {
  readonly #folder: DataFolder;
  readonly #games: readonly Game[];
  readonly #bookmark: Bookmark;
  /** For each renamed file that has been read, the ID written in it. */
  readonly #writtenIds = new Map<string, string>();

  constructor(folder: DataFolder, games: readonly Game[]) {
    this.#folder = folder;
    this.#games = games;
    this.#bookmark = new Bookmark(folder.path('.latest'));
  }

  *all(): Iterable<SavedGame> {
    for (const shelf of SHELVES) yield* this.#readEach(shelf, this.#folder.namesIn(shelf));
  }

  count(): number {
    return SHELVES.flatMap((shelf) => this.#folder.namesIn(shelf)).length;
  }

  *unfinished(): Iterable<SavedGame> {
    const marked = this.#bookmark.read();
    const isOpen = (saved: SavedGame): boolean => !saved.summary.over && !this.#wholeOf(saved.record);
    const [latest] = ID_PATTERN.test(marked) ? this.#readEach('playing', [`${marked}.json`]) : [];
    let isMarked = latest !== undefined && isOpen(latest);
    if (latest && isMarked) yield latest;
    for (const saved of this.#readEach('playing', this.#newestFirst('playing'))) {
      if (saved.record.id === marked || !isOpen(saved)) continue;
      if (!isMarked) this.#bookmark.moveTo(saved.record.id);
      isMarked = true;
      yield saved;
    }
  }

  find(id: string): SavedGame | undefined {
    if (!ID_PATTERN.test(id)) return undefined;
    const kept = this.#read('finished', `${id}.json`);
    const found = kept?.summary.over ? kept : fullest([this.#read('playing', `${id}.json`), kept]);
    return found && !found.summary.over ? (this.#wholeOf(found.record) ?? found) : found;
  }

  has(id: string): boolean {
    return SHELVES.some((shelf) => this.#modified(shelf, `${id}.json`) !== undefined);
  }

  hasFinished(id: string): boolean {
    return existsSync(this.#folder.path('finished', `${id}.json`));
  }

  save(saved: SavedGame, takesBack?: GameRecord): SaveResult {
    const { id } = saved.record;
    if (!ID_PATTERN.test(id)) throw new Error(`${id} is not an ID.`);
    return this.#folder.writing(`${id}.json`, () => this.#add(saved, takesBack)) ?? 'failed';
  }

  remove(id: string, game: GameRecord): void {
    if (!ID_PATTERN.test(id)) return;
    try {
      for (const shelf of SHELVES) this.#removePart(shelf, id, game);
    } catch (error) {
      throw new Failure(`The game cannot be deleted: ${causeOf(error)}.`);
    }
  }

  #add(saved: SavedGame, takesBack: GameRecord | undefined): SaveResult {
    const { id } = saved.record;
    const name = `${id}.json`;
    const isOnOneLine = (other: SavedGame | undefined): boolean =>
      other !== undefined && (isPartOf(other.record, saved.record) || isPartOf(saved.record, other.record));
    const stored = SHELVES.filter((shelf) => this.#modified(shelf, name) !== undefined).map((shelf) =>
      this.#tryRead(shelf, name),
    );
    const isUndone = (other: SavedGame | undefined): boolean =>
      other !== undefined && takesBack !== undefined && isPartOf(other.record, takesBack);
    // A finished game owns its ID, whatever else has come to bear the name.
    const rivals = (stored[0]?.summary.over ? stored.slice(0, 1) : stored).filter((other) => !isUndone(other));
    if (!rivals.every(isOnOneLine)) return 'changed-elsewhere';

    const best = fullest([saved, ...rivals]) ?? saved;
    // Advice on a position that a finished game has left behind did not help it.
    if (best !== saved && best.summary.over) return 'saved';
    const coached = [saved, ...stored.filter((other) => isOnOneLine(other) || isUndone(other))].some(
      (each) => each?.record.coached,
    );
    const [record, { summary }] = [{ ...best.record, coached }, best];
    if (!summary.over) this.#bookmark.moveTo(id);
    // The new file comes first and the old one goes after, since the two folders may be on different disks.
    writeJson(this.#folder.path(summary.over ? 'finished' : 'playing', name), {
      ...record,
      summary,
      digest: digestOf(record, summary),
    });
    for (const whole of [record, takesBack ?? []].flat())
      this.#removePart(summary.over ? 'playing' : 'finished', id, whole);
    return coached && !saved.record.coached ? 'saved-as-coached' : 'saved';
  }

  #removePart(shelf: Shelf, id: string, whole: GameRecord): void {
    const stored = this.#tryRead(shelf, `${id}.json`);
    if (stored && isPartOf(stored.record, whole)) removeFile(this.#folder.path(shelf, `${id}.json`));
  }

  /** A fuller record of the same game: under this file's name or, if it was renamed, under the ID written in it. */
  #wholeOf(part: GameRecord): SavedGame | undefined {
    const names = [part.id, this.#writtenIds.get(part.id) ?? []].flat().map((id) => `${id}.json`);
    const others = SHELVES.flatMap((shelf) => names.map((name) => this.#tryRead(shelf, name)));
    return others.find(
      (other) => other && other.record.moves.length > part.moves.length && isPartOf(part, other.record),
    );
  }

  /** A sync can bring in a game that began as a finished one did and went another way. It moves to an ID of its own. */
  #withOwnId(saved: SavedGame): SavedGame {
    const name = `${saved.record.id}.json`;
    const owner = this.#modified('finished', name) === undefined ? undefined : this.#tryRead('finished', name);
    if (!owner?.summary.over || isPartOf(saved.record, owner.record)) return saved;
    const { record, result } = saveBeside(this, saved);
    if (result === 'failed') return saved;
    this.#folder.writing(name, () => this.#removePart('playing', saved.record.id, saved.record));
    return this.#tryRead('finished', `${record.id}.json`) ?? this.#tryRead('playing', `${record.id}.json`) ?? saved;
  }

  /** A file whose name is no ID, as a sync names its conflicts, is passed over in silence if it holds nothing new. */
  #refuseUnlessCopy({ record }: SavedGame): undefined {
    const stored = this.#folder.reading(() => this.find(record.id));
    if (stored && isPartOf(record, stored.record)) return undefined;
    let id = record.id;
    for (let attempt = 1; this.has(id); attempt++) id = spareId(record.id, attempt);
    throw new Failure(`must have a plain name to be listed, such as ${id}.json`);
  }

  #tryRead(shelf: Shelf, name: string): SavedGame | undefined {
    return this.#folder.reading(() => this.#read(shelf, name));
  }

  #modified(shelf: Shelf, name: string): number | undefined {
    try {
      return statSync(this.#folder.path(shelf, name), { throwIfNoEntry: false })?.mtimeMs;
    } catch {
      return undefined;
    }
  }

  #newestFirst(shelf: Shelf): string[] {
    const files = this.#folder.namesIn(shelf).map((name) => ({ name, time: this.#modified(shelf, name) ?? 0 }));
    return files.sort((left, right) => right.time - left.time).map(({ name }) => name);
  }

  *#readEach(shelf: Shelf, names: readonly string[]): Iterable<SavedGame> {
    for (const name of names) {
      const saved = this.#tryRead(shelf, name);
      if (saved) yield shelf === 'playing' ? this.#withOwnId(saved) : saved;
    }
  }

  #read(shelf: Shelf, name: string): SavedGame | undefined {
    return naming(`${shelf}/${name}`, () => {
      const json = readJson(this.#folder.path(shelf, name));
      if (json === undefined) return undefined;
      const record = parseRecord(json);
      // The file's name is the ID that counts, so that no two games need share one.
      const id = name.slice(0, -'.json'.length);
      if (!name.endsWith('.json') || !ID_PATTERN.test(id))
        return this.#refuseUnlessCopy(withSummary(record, json as object, this.#games));
      if (record.id !== id) this.#writtenIds.set(id, record.id);
      return withSummary({ ...record, id }, json as object, this.#games);
    });
  }
}
