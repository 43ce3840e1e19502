import { resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import { Failure } from '../core/errors.js';
import { causeOf } from './json-file.js';
import { withLock } from './lock.js';

/** The folder where everything is kept, and the way its troubles reach the user: each once, and none fatal. */
export class DataFolder {
  readonly #folder: string;
  readonly #warn: (message: string) => void;
  readonly #warned = new Set<string>();

  constructor(folder: string, warn: (message: string) => void) {
    this.#folder = resolve(folder);
    this.#warn = warn;
  }

  path(...parts: string[]): string {
    // The parts are plain names, and normalising thousands of paths takes longer than reading them.
    return [this.#folder, ...parts].join(sep);
  }

  /** Gives undefined, with a warning, for a file that cannot be used. */
  reading<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#warnOnce(error.message, `${error.message} It was left as it is, in ${this.#folder}.`);
      return undefined;
    }
  }

  /** Writes under the lock of this name. Gives undefined, with one warning a run, if the folder cannot be written. */
  writing<Value>(name: string, write: () => Value): Value | undefined {
    try {
      return withLock(this.path('locks', name), write);
    } catch (error) {
      this.#warnOnce(
        'write',
        `Cannot save: ${causeOf(error)}. Play goes on. The folder is ${this.#folder}; BOXCARS_HOME sets another.`,
      );
      return undefined;
    }
  }

  #warnOnce(key: string, message: string): void {
    if (!this.#warned.has(key)) this.#warn(message);
    this.#warned.add(key);
  }
}

export function dataFolderPath(): string {
  return process.env.BOXCARS_HOME || envPaths('boxcars', { suffix: '' }).data;
}
