import { readFileSync, writeFileSync } from 'node:fs';

/** The name of the last unfinished game. It only saves a search, so failing to read or write it is no fault. */
export class Bookmark {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  read(): string {
    try {
      return readFileSync(this.#path, 'utf8');
    } catch {
      return '';
    }
  }

  moveTo(id: string): void {
    try {
      if (this.read() !== id) writeFileSync(this.#path, id);
    } catch {
      // The next search finds the game without it.
    }
  }
}
