// The folder that `compare --out` writes in. It must be new or empty, so that nobody's marks are written over.
import { accessSync, constants, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, UsageError } from '../../core/errors.js';
import { explainError } from '../failures.js';
import { ensureFolder } from './ensure-folder.js';

function explainWriteError(folder: string, error: unknown): Failure {
  return new Failure(`The marks cannot be written in "${folder}": ${explainError(error)}.`);
}

export function prepareMarksFolder(folder: string): void {
  let contents: string[];
  try {
    ensureFolder(resolve(folder));
    accessSync(folder, constants.W_OK);
    contents = readdirSync(folder);
  } catch (error) {
    throw explainWriteError(folder, error);
  }
  if (contents.length > 0)
    throw new UsageError(`The folder "${folder}" is not empty. Give --out a new or empty folder.`);
}

/** `files` has the text of each file, by its name. */
export function writeMarksFolder(folder: string, files: ReadonlyMap<string, string>): void {
  try {
    // The flag wx refuses a file that has appeared since the folder was checked.
    for (const [name, text] of files) writeFileSync(join(folder, name), text, { flag: 'wx' });
  } catch (error) {
    throw explainWriteError(folder, error);
  }
}
