import { closeSync, constants, fstatSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Failure, messageOf } from '../core/errors.js';
import { ensureFolder } from './folder.js';

const MAX_BYTES = 5_000_000;

export const NOT_TEXT = 'is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'the folder cannot be made',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on file size is reached',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'a file is in the way of the folder',
  EEXIST: 'a file is in the way of the folder',
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

/** Why a file operation failed, in plain words. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? messageOf(error);

function readBytes(path: string): Buffer {
  // Without O_NONBLOCK, a named pipe in the data folder would hang the app.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw new Failure('is not an ordinary file');
    if (stats.size > MAX_BYTES) throw new Failure('is over 5 MB, far more than any Boxcars file');
    const bytes = Buffer.allocUnsafe(stats.size);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Undefined if there is no such file. A `Failure` says what is wrong, as words to follow the file's name. */
export function readJson(path: string): unknown {
  let text: string;
  try {
    text = legacyHookDecode(readBytes(path)).trim();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error))) return undefined;
    throw error instanceof Failure ? error : new Failure(`cannot be read: ${causeOf(error)}`);
  }
  if (text === '') throw new Failure('is empty');
  if (text.includes('\0')) throw new Failure(NOT_TEXT);
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(text.startsWith('{') ? 'is cut short or damaged' : 'is not a Boxcars file');
  }
}

/**
 * Whole or not at all: the text goes to a hidden file, which is flushed and then renamed into place. This is not left
 * to write-file-atomic, whose sync form takes a short write on a nearly full disk for a whole one.
 */
export function writeJson(path: string, value: unknown): void {
  ensureFolder(dirname(path));
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  try {
    writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Runs a read, and puts the file's name before the words of its `Failure`. */
export function naming<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Failure ? new Failure(`${name} ${error.message}.`) : error;
  }
}
