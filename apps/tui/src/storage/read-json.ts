import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { visit } from 'jsonc-parser';
import { Failure } from '../core/errors.js';
import { isMissing } from './causes.js';

export const NOT_TEXT = 'is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8';

export function checkSize(bytes: number): void {
  if (bytes > 5_000_000) throw new Failure('is over 5 MB, far more than any Boxcars file');
}

/** JSON.parse does not always say where the fault is, so another parser finds it. */
function faultIn(text: string): string {
  const faults: { readonly from: number; readonly to: number }[] = [];
  visit(
    text,
    { onError: (_kind, from, length) => faults.push({ from, to: from + length }) },
    { disallowComments: true },
  );
  const { from = 0, to = 0 } = faults[0] ?? {};
  const before = text.slice(0, from).trimEnd();
  const placeOf = (offset: number): string => {
    const lines = text.slice(0, offset).split('\n');
    return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  };
  if (before.endsWith(',') && /[\]}]/.test(text.charAt(from)))
    return `has a comma too many at ${placeOf(before.length - 1)}`;
  return to >= text.length && !text.endsWith('}')
    ? 'is cut short'
    : `is damaged at ${placeOf(from)}, where it stops being JSON`;
}

/** A `Failure` says what is wrong, as words to follow the file's name. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = legacyHookDecode(bytes).trimEnd();
  try {
    return JSON.parse(text);
  } catch {
    if (text === '') throw new Failure('is empty');
    if (text.includes('\0')) throw new Failure(NOT_TEXT);
    throw new Failure(text.trimStart().startsWith('{') ? faultIn(text) : 'is not a Boxcars file');
  }
}

function readBytes(path: string): Buffer {
  // Without O_NONBLOCK, a named pipe in the data folder would hang the app.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw new Failure('is not an ordinary file');
    checkSize(stats.size);
    const bytes = Buffer.allocUnsafe(stats.size);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Reads a file of the data folder. Undefined if there is no such file. */
export function readJson(path: string): unknown {
  try {
    return parseJson(readBytes(path));
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}
