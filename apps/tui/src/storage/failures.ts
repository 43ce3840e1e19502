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

/** The system's code for an error, such as ENOENT. Empty if it has none. */
export function errorCode(error: unknown): string {
  return (error as { code?: string } | undefined)?.code ?? '';
}

/** Why a file operation failed, in plain words. */
export function explainError(error: unknown): string {
  return CAUSES[errorCode(error)] ?? messageOf(error);
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(errorCode(error));
}

/** Whatever went wrong with a file, as a `Failure` that names it. So no one file can stop the reading of the rest. */
export function blameFile(name: string, error: unknown): Failure {
  const trouble = error instanceof Failure ? error.message : `cannot be read: ${explainError(error)}`;
  return new Failure(`${name} ${trouble}.`);
}

/** Runs `read`, and puts the file's name into anything that it throws. */
export function withFileName<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw blameFile(name, error);
  }
}
