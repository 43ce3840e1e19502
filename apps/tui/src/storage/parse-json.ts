import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { visit } from 'jsonc-parser';
import { Failure } from '../core/errors.js';

export const NOT_TEXT = 'is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8';

export const MAX_FILE_BYTES = 5_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Failure('is over 5 MB, far more than any Boxcars file');
}

interface Span {
  readonly from: number;
  readonly to: number;
}

/** JSON.parse does not always say where the fault is, so another parser finds it. */
function findFault(text: string): Span {
  const faults: Span[] = [];
  const onError = (_kind: unknown, from: number, length: number): void => {
    faults.push({ from, to: from + length });
  };
  visit(text, { onError }, { disallowComments: true });
  return faults[0] ?? { from: 0, to: 0 };
}

function describePlace(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  const lastLine = lines.at(-1) ?? '';
  return `line ${lines.length}, column ${lastLine.length + 1}`;
}

function describeFault(text: string): string {
  if (text === '') return 'is empty';
  if (text.includes('\0')) return NOT_TEXT;
  if (!text.trimStart().startsWith('{')) return 'is not a Boxcars file';
  const { from, to } = findFault(text);
  const before = text.slice(0, from).trimEnd();
  const isAtClosingBracket = /[\]}]/.test(text.charAt(from));
  if (before.endsWith(',') && isAtClosingBracket)
    return `has a comma too many at ${describePlace(text, before.length - 1)}`;
  if (to >= text.length && !text.endsWith('}')) return 'is cut short';
  return `is damaged at ${describePlace(text, from)}, where it stops being JSON`;
}

/** A `Failure` says what is wrong, as words to follow the file's name. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = legacyHookDecode(bytes).trimEnd();
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(describeFault(text));
  }
}
