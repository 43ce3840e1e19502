import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { dayOf } from '../core/days.js';
import type { Answer, ProgressStore } from '../core/learn/progress.js';
import { groupedBy } from '../core/lists.js';
import { parseVersioned } from '../core/records/versioned.js';
import { naming } from './causes.js';
import type { DataFolder } from './data-folder.js';
import { readJson } from './read-json.js';
import { writeJson } from './write-json.js';

const FOLDER = 'progress';
const ENVELOPE = { format: 'boxcars-progress', version: 1 };
// So that a file stays quick to write again.
const MOST_IN_A_FILE = 500;

const words = v.optional(v.string());
const progressSchema = v.object({
  answers: v.array(
    v.looseObject({
      at: v.pipe(v.string(), v.isoTimestamp()),
      person: v.string(),
      game: v.string(),
      right: v.boolean(),
      lesson: words,
      puzzle: words,
      rating: v.optional(v.pipe(v.number(), v.finite())),
      daily: v.optional(v.pipe(v.string(), v.isoDate())),
      mistake: words,
    }),
  ),
});

const dailyStem = (date: string): string => `daily-${date}`;
const stemOf = ({ daily, at }: Answer): string => (daily ? dailyStem(daily) : dayOf(at));

/** A sync can leave one answer in two files. */
function eachOnce(answers: readonly Answer[]): Answer[] {
  return groupedBy(answers, ({ at, person, lesson, puzzle, mistake }) => [at, person, lesson, puzzle, mistake].join())
    .map(([answer]) => answer)
    .sort((left, right) => Date.parse(left.at) - Date.parse(right.at));
}

/** A JSON file for each day's answers, so that damage to one costs no other day. */
export class ProgressFiles implements ProgressStore {
  readonly #folder: DataFolder;
  #unsaved: Answer[] = [];

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  all(): Answer[] {
    return eachOnce([...this.#readAll(''), ...this.#unsaved]);
  }

  dailyOn(date: string): Answer[] {
    return eachOnce([...this.#readAll(dailyStem(date)), ...this.#unsaved]).filter(({ daily }) => daily === date);
  }

  hasDaily(date: string): boolean {
    return existsSync(this.#folder.path(FOLDER, `${dailyStem(date)}.json`));
  }

  add(answer: Answer): void {
    this.#unsaved.push(answer);
    this.saveIfUnsaved();
  }

  saveIfUnsaved(): void {
    this.#unsaved = this.#unsaved.filter((answer) => !this.#folder.writing(FOLDER, () => this.#append(answer)));
  }

  /** A file that cannot be read is not ours to replace, so the answer goes beside it, as it does beside a full one. */
  #append(answer: Answer): true {
    for (let attempt = 1; ; attempt++) {
      const name = `${stemOf(answer)}${attempt > 1 ? `-${attempt}` : ''}.json`;
      const stored = this.#read(name);
      if (stored && stored.length < MOST_IN_A_FILE) {
        writeJson(this.#folder.path(FOLDER, name), { ...ENVELOPE, answers: [...stored, answer] });
        return true;
      }
      if (!stored && !this.#folder.namesIn(FOLDER).includes(name)) throw new Error(`${FOLDER} cannot be read`);
    }
  }

  #readAll(start: string): Answer[] {
    return this.#folder.namesIn(FOLDER).flatMap((name) => (name.startsWith(start) && this.#read(name)) || []);
  }

  #read(name: string): Answer[] | undefined {
    const read = (): Answer[] => {
      const json = readJson(this.#folder.path(FOLDER, name));
      return json === undefined
        ? []
        : parseVersioned(json, { ...ENVELOPE, what: 'progress file' }, progressSchema).answers;
    };
    return this.#folder.reading(() => naming(`${FOLDER}/${name}`, read));
  }
}
