import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { Failure } from '../core/errors.js';
import { causeOf, codeOf } from './causes.js';
import { withLock } from './lock.js';

export interface Notices {
  warn(message: string): void;
  /** The trouble behind this warning has passed. */
  withdraw(message: string): void;
}

/** The folder where everything is kept, and the way its troubles reach the user: each once, and none fatal. */
export class DataFolder {
  readonly #folder: string;
  readonly #notices: Notices;
  readonly #warned = new Set<string>();
  /** The names whose last write failed, and the warning that stands for them all. */
  readonly #unsaved = new Set<string>();
  #cannotSave: string | undefined;

  constructor(folder: string, notices: Notices) {
    this.#folder = resolve(folder);
    this.#notices = notices;
  }

  path(...parts: string[]): string {
    // The parts are plain names, and normalising thousands of paths takes longer than reading them.
    return [this.#folder, ...parts].join(sep);
  }

  /** The files of a folder within, but for hidden ones. */
  namesIn(folder: string): string[] {
    const list = (): string[] => {
      try {
        return readdirSync(this.path(folder)).filter((name) => !name.startsWith('.'));
      } catch (error) {
        if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
        throw new Failure(`The folder ${folder} cannot be read: ${causeOf(error)}.`);
      }
    };
    return this.reading(list) ?? [];
  }

  /** Gives undefined, with a warning, for a file that cannot be used. */
  reading<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!this.#warned.has(error.message))
        this.#notices.warn(`${error.message} It was left as it is, in ${this.#folder}.`);
      this.#warned.add(error.message);
      return undefined;
    }
  }

  /** Writes under the lock of this name. Gives undefined, with one warning until writing works again, if it cannot. */
  writing<Value>(name: string, write: () => Value): Value | undefined {
    try {
      const value = withLock(this.path('locks', name), write);
      this.#unsaved.delete(name);
      if (this.#cannotSave && this.#unsaved.size === 0) {
        this.#notices.withdraw(this.#cannotSave);
        this.#cannotSave = undefined;
      }
      return value;
    } catch (error) {
      this.#unsaved.add(name);
      if (this.#cannotSave) return undefined;
      this.#cannotSave = `Cannot save: ${causeOf(error)}. Play goes on. The folder is ${this.#folder}; BOXCARS_HOME sets another.`;
      this.#notices.warn(this.#cannotSave);
      return undefined;
    }
  }
}

function home(): string {
  try {
    if (isAbsolute(homedir())) return homedir();
  } catch {
    // There is no HOME, and the user is not in the system's list.
  }
  throw new Failure('There is no home folder to keep games in. Set BOXCARS_HOME to a folder.');
}

/** Not left to env-paths, which needs a home folder even to load, and takes a relative XDG_DATA_HOME. */
export function dataFolderPath({ env, platform } = process): string {
  if (env.BOXCARS_HOME) return env.BOXCARS_HOME;
  if (platform === 'darwin') return join(home(), 'Library/Application Support/boxcars');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home(), 'AppData/Local'), 'boxcars/Data');
  return join(
    env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME) ? env.XDG_DATA_HOME : join(home(), '.local/share'),
    'boxcars',
  );
}
