import * as v from 'valibot';
import { dayOf } from '../core/days.js';
import type { Answer, ProgressStore } from '../core/learn/progress.js';
import { groupBy } from '../core/lists.js';
import { parseVersioned } from '../core/records/versioned.js';
import type { DataFolder } from './data-folder.js';
import { withFileName } from './failures.js';

const FOLDER = 'progress';
export const PROGRESS_ENVELOPE = { format: 'boxcars-progress', version: 1 };
// So that a file stays quick to write again.
const MOST_IN_A_FILE = 500;

const optionalText = v.optional(v.string());
const progressSchema = v.object({
  answers: v.array(
    v.looseObject({
      at: v.pipe(v.string(), v.isoTimestamp()),
      person: v.string(),
      game: v.string(),
      right: v.boolean(),
      lesson: optionalText,
      puzzle: optionalText,
      rating: v.optional(v.pipe(v.number(), v.finite())),
      daily: v.optional(v.pipe(v.string(), v.isoDate())),
      mistake: optionalText,
    }),
  ),
});

/** A `Failure` says what is wrong, as words to follow the file's name. */
export function parseProgress(json: unknown): Answer[] {
  return parseVersioned(json, { ...PROGRESS_ENVELOPE, what: 'progress file' }, progressSchema).answers;
}

const dailyStem = (date: string): string => `daily-${date}`;

/** The name of the answer's file. When that one is full or damaged, the next is numbered 2, and so on. */
function nameFile({ daily, at }: Answer, number: number): string {
  const stem = daily ? dailyStem(daily) : dayOf(at);
  return number === 1 ? `${stem}.json` : `${stem}-${number}.json`;
}

/** The same for two copies of one answer, and for no other two answers. */
export function identifyAnswer({ at, person, lesson, puzzle, mistake }: Answer): string {
  return [at, person, lesson, puzzle, mistake].join();
}

/** Oldest first, and each once, since a sync can leave one answer in two files. */
function putInOrder(answers: readonly Answer[]): Answer[] {
  const distinct = groupBy(answers, identifyAnswer).map(([answer]) => answer);
  return distinct.sort((left, right) => Date.parse(left.at) - Date.parse(right.at));
}

/** A JSON file for each day's answers, so that damage to one costs no other day. */
export class ProgressFiles implements ProgressStore {
  readonly #folder: DataFolder;
  #unsaved: Answer[] = [];

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  all(): Answer[] {
    const stored = this.#readEach(this.#folder.list(FOLDER));
    return putInOrder([...stored, ...this.#unsaved]);
  }

  dailyOn(date: string): Answer[] {
    const names = this.#folder.list(FOLDER).filter((name) => name.startsWith(dailyStem(date)));
    return putInOrder([...this.#readEach(names), ...this.#unsaved]).filter(({ daily }) => daily === date);
  }

  hasDaily(date: string): boolean {
    return this.#folder.has(`${FOLDER}/${dailyStem(date)}.json`);
  }

  add(answer: Answer): void {
    this.#unsaved.push(answer);
    this.saveIfUnsaved();
  }

  saveIfUnsaved(): void {
    const stillUnsaved: Answer[] = [];
    for (const answer of this.#unsaved) {
      const savedIn = this.#folder.tryWriting(FOLDER, () => this.#append(answer));
      if (savedIn === undefined) stillUnsaved.push(answer);
    }
    this.#unsaved = stillUnsaved;
  }

  /** Gives the name of the file that took the answer. A file that cannot be read is not ours to replace. */
  #append(answer: Answer): string {
    for (let number = 1; ; number++) {
      const name = nameFile(answer, number);
      const stored = this.#read(name);
      if (stored && stored.length < MOST_IN_A_FILE) {
        this.#folder.writeJson(`${FOLDER}/${name}`, { ...PROGRESS_ENVELOPE, answers: [...stored, answer] });
        return name;
      }
      // If even a file that is not there cannot be read, no later number will do better.
      if (!stored && !this.#folder.list(FOLDER).includes(name)) throw new Error(`${FOLDER} cannot be read`);
    }
  }

  #readEach(names: readonly string[]): Answer[] {
    return names.flatMap((name) => this.#read(name) ?? []);
  }

  /** Empty if there is no such file, and undefined if it cannot be read. */
  #read(name: string): Answer[] | undefined {
    const path = `${FOLDER}/${name}`;
    const read = (): Answer[] => {
      const json = this.#folder.readJson(path);
      return json === undefined ? [] : parseProgress(json);
    };
    return this.#folder.tryReading(() => withFileName(path, read));
  }
}
