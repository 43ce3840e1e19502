import type { Game } from '../core/contract/game.js';
import { Failure } from '../core/errors.js';
import { groupBy } from '../core/lists.js';
import type { Archive, SaveResult } from '../core/records/archive.js';
import { MAX_MOVES, MOVE_LIMIT, parseRecord } from '../core/records/parse-record.js';
import { type GameRecord, ID_PATTERN } from '../core/records/record.js';
import { isPartOf, makeSpareId, saveBeside } from '../core/records/same-game.js';
import { packSummary, restoreSummary } from '../core/records/stored-summary.js';
import type { SavedGame } from '../core/records/summary.js';
import { sortNewestFirst } from '../core/records/time-order.js';
import type { DataFolder } from './data-folder.js';
import { decideSave, type StoredFile } from './decide-save.js';
import { explainError, withFileName } from './failures.js';
import { SummaryCache } from './summary-cache.js';

// Unfinished games have a folder of their own, so the menu finds one without looking at the history.
const SHELVES = ['finished', 'playing'] as const;
type Shelf = (typeof SHELVES)[number];

/** Holds the ID of the game that was played last. It only saves a search, so failing to read or write it is no fault. */
const BOOKMARK = '.latest';

const EXTENSION = '.json';
const fileName = (id: string): string => id + EXTENSION;
const countMoves = ({ record }: SavedGame): number => record.moves.length;

/** One JSON file for each game, named by its ID. */
export class FileArchive implements Archive {
  readonly #folder: DataFolder;
  readonly #games: readonly Game[];
  readonly #cache: SummaryCache;
  /** For each renamed file that has been read, the ID written in it. */
  readonly #writtenIds = new Map<string, string>();

  constructor(folder: DataFolder, games: readonly Game[]) {
    this.#folder = folder;
    this.#games = games;
    this.#cache = new SummaryCache(folder);
  }

  *all(): Iterable<SavedGame> {
    for (const shelf of SHELVES) yield* this.#readEach(shelf, this.#folder.list(shelf));
  }

  count(): number {
    return this.#folder.list('finished').length + this.#folder.list('playing').length;
  }

  *unfinished(): Iterable<SavedGame> {
    const markedId = this.#readBookmark();
    const marked = ID_PATTERN.test(markedId) ? this.#readForListing('playing', fileName(markedId)) : undefined;
    let isBookmarkRight = false;
    if (marked && this.#canGoOn(marked)) {
      isBookmarkRight = true;
      yield marked;
    }
    for (const saved of this.#readNewestFirst('playing')) {
      if (saved.record.id === markedId || !this.#canGoOn(saved)) continue;
      if (!isBookmarkRight) this.#moveBookmark(saved.record.id);
      isBookmarkRight = true;
      yield saved;
    }
  }

  find(id: string): SavedGame | undefined {
    if (!ID_PATTERN.test(id)) return undefined;
    const finished = this.#read('finished', fileName(id));
    if (finished?.summary.over) return finished;
    let found = this.#read('playing', fileName(id)) ?? finished;
    if (!found) return undefined;
    // A game can be copied into either folder by hand.
    if (finished && countMoves(finished) > countMoves(found)) found = finished;
    if (found.summary.over) return found;
    return this.#findFuller(found.record) ?? found;
  }

  has(id: string): boolean {
    return SHELVES.some((shelf) => this.#isOn(shelf, id));
  }

  hasFinished(id: string): boolean {
    return this.#isOn('finished', id);
  }

  save(saved: SavedGame, beforeUndo?: GameRecord): SaveResult {
    const { id } = saved.record;
    if (!ID_PATTERN.test(id)) throw new Error(`${id} is not an ID.`);
    if (countMoves(saved) > MAX_MOVES) {
      this.#folder.warnOnce(`This game has reached ${MOVE_LIMIT}. Play goes on, but later moves are not saved.`);
      return 'failed';
    }
    return this.#folder.tryWriting(fileName(id), () => this.#saveUnderLock(saved, beforeUndo)) ?? 'failed';
  }

  keepSummary(saved: SavedGame): void {
    this.#cache.add(saved);
  }

  storeSummaries(): void {
    this.#cache.writeAllWaiting();
  }

  remove(id: string, game: GameRecord): void {
    if (!ID_PATTERN.test(id)) return;
    try {
      for (const shelf of SHELVES) this.#removeIfPartOf(shelf, id, game);
    } catch (error) {
      throw new Failure(`The game cannot be deleted: ${explainError(error)}.`);
    }
    this.#cache.forget(id);
  }

  #saveUnderLock(saved: SavedGame, beforeUndo: GameRecord | undefined): SaveResult {
    const { id } = saved.record;
    const stored: StoredFile[] = [];
    for (const shelf of SHELVES) {
      if (this.#isOn(shelf, id)) stored.push(this.#tryRead(shelf, fileName(id)) ?? 'unreadable');
    }
    const decision = decideSave(saved, stored, beforeUndo);
    if (decision.action === 'refuse') return 'changed-elsewhere';
    if (decision.action === 'leave') return 'saved';

    const { record, summary } = decision.game;
    const shelf = summary.over ? 'finished' : 'playing';
    const otherShelf = summary.over ? 'playing' : 'finished';
    // The new file comes first and the old one goes after, since the two folders may be on different disks.
    this.#folder.writeJson(`${shelf}/${fileName(id)}`, { ...record, ...packSummary(decision.game) });
    if (!summary.over) this.#moveBookmark(id);
    this.#removeIfPartOf(otherShelf, id, record);
    if (beforeUndo) this.#removeIfPartOf(otherShelf, id, beforeUndo);
    return record.coached && !saved.record.coached ? 'saved-as-coached' : 'saved';
  }

  #isOn(shelf: Shelf, id: string): boolean {
    return this.#folder.has(`${shelf}/${fileName(id)}`);
  }

  #canGoOn(saved: SavedGame): boolean {
    return !saved.summary.over && this.#findFuller(saved.record) === undefined;
  }

  #removeIfPartOf(shelf: Shelf, id: string, whole: GameRecord): void {
    const stored = this.#tryRead(shelf, fileName(id));
    if (stored && isPartOf(stored.record, whole)) this.#folder.files.remove(`${shelf}/${fileName(id)}`);
  }

  /** A fuller record of the same game: under this file's name or, if it was renamed, under the ID written in it. */
  #findFuller(part: GameRecord): SavedGame | undefined {
    const writtenId = this.#writtenIds.get(part.id);
    const ids = writtenId === undefined ? [part.id] : [part.id, writtenId];
    for (const shelf of SHELVES) {
      for (const id of ids) {
        const other = this.#tryRead(shelf, fileName(id));
        if (other && countMoves(other) > part.moves.length && isPartOf(part, other.record)) return other;
      }
    }
    return undefined;
  }

  /** A sync can bring in a game that began as a finished one did and went another way. It moves to an ID of its own. */
  #moveIfIdIsTaken(saved: SavedGame): SavedGame {
    const { id } = saved.record;
    if (!this.#isOn('finished', id)) return saved;
    const owner = this.#tryRead('finished', fileName(id));
    if (!owner?.summary.over || isPartOf(saved.record, owner.record)) return saved;
    const { record, result } = saveBeside(this, saved);
    if (result === 'failed') return saved;
    this.#folder.tryWriting(fileName(id), () => this.#removeIfPartOf('playing', id, saved.record));
    return this.#tryRead('finished', fileName(record.id)) ?? this.#tryRead('playing', fileName(record.id)) ?? saved;
  }

  /** A file whose name is no ID, as a sync names its conflicts, is passed over in silence if it holds nothing new. */
  #refuseUnlessCopy({ record }: SavedGame): void {
    const stored = this.#folder.tryReading(() => this.find(record.id));
    if (stored && isPartOf(record, stored.record)) return;
    let id = record.id;
    for (let attempt = 1; this.has(id); attempt++) id = makeSpareId(record.id, attempt);
    throw new Failure(`must have a plain name to be listed, such as ${fileName(id)}`);
  }

  #readBookmark(): string {
    try {
      return new TextDecoder().decode(this.#folder.files.read(BOOKMARK));
    } catch {
      return '';
    }
  }

  #moveBookmark(id: string): void {
    if (this.#readBookmark() === id) return;
    try {
      this.#folder.files.write(BOOKMARK, id);
    } catch {
      // The next search finds the game without it.
    }
  }

  /** The times of the files give the order, so that a search need not read them all. */
  *#readNewestFirst(shelf: Shelf): Iterable<SavedGame> {
    const files = this.#folder.list(shelf).map((name) => {
      const modified = this.#folder.modified(`${shelf}/${name}`) ?? 0;
      return { name, time: new Date(modified).toISOString() };
    });
    const newestFirst = sortNewestFirst(files, ({ time }) => time);
    // A disk's clock moves in steps of up to two seconds. Within one step, only the records know the order.
    for (const sameTime of groupBy(newestFirst, ({ time }) => time)) {
      const names = sameTime.map(({ name }) => name);
      const games = [...this.#readEach(shelf, names)];
      yield* sortNewestFirst(games, ({ record }) => record.updatedAt);
    }
  }

  *#readEach(shelf: Shelf, names: readonly string[]): Iterable<SavedGame> {
    for (const name of names) {
      const saved = this.#readForListing(shelf, name);
      if (saved) yield saved;
    }
  }

  /** No two games in a list may share an ID, so this may move an unfinished one to a new file. */
  #readForListing(shelf: Shelf, name: string): SavedGame | undefined {
    const saved = this.#tryRead(shelf, name);
    return saved && shelf === 'playing' ? this.#moveIfIdIsTaken(saved) : saved;
  }

  #tryRead(shelf: Shelf, name: string): SavedGame | undefined {
    return this.#folder.tryReading(() => this.#read(shelf, name));
  }

  #read(shelf: Shelf, name: string): SavedGame | undefined {
    const path = `${shelf}/${name}`;
    return withFileName(path, () => {
      const json = this.#folder.readJson(path);
      if (json === undefined) return undefined;
      const record = parseRecord(json);
      // The file's name is the ID that counts, so that no two games need share one.
      const id = name.slice(0, -EXTENSION.length);
      if (!name.endsWith(EXTENSION) || !ID_PATTERN.test(id)) {
        this.#refuseUnlessCopy(restoreSummary(record, json, this.#games));
        return undefined;
      }
      if (record.id !== id) this.#writtenIds.set(id, record.id);
      return restoreSummary({ ...record, id }, json, this.#games, () => this.#cache.find(id));
    });
  }
}
