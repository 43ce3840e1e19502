import { accessSync, constants, statSync } from 'node:fs';
import { Failure, messageOf } from '../core/errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'the folder cannot be made',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on file size is reached',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'a file is in the way of the folder',
  EISDIR: 'it is a folder',
  EBUSY: 'another program has the file open',
  ELOOP: 'its link leads back to itself',
  EEXIST: 'a file is in the way of the folder',
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

/** Why a file operation failed, in plain words. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? messageOf(error);

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error));

export function whyUnreadable(path: string): string | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isDirectory() ? CAUSES.EISDIR : undefined;
  } catch (error) {
    return isMissing(error) ? 'it does not exist' : causeOf(error);
  }
}

/** Whatever went wrong with a file, as a `Failure` that names it. So no one file can stop the reading of the rest. */
export function named(name: string, error: unknown): Failure {
  return new Failure(`${name} ${error instanceof Failure ? error.message : `cannot be read: ${causeOf(error)}`}.`);
}

export function naming<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw named(name, error);
  }
}
