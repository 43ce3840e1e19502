import { UsageError } from '../core/errors.js';
import { quoted } from '../text/safe.js';
import { normaliseTyping } from '../text/typing.js';

// A number with more digits than this could not be held exactly.
const WHOLE_NUMBER = /^\d{1,15}$/;

/** Reads whole numbers with spaces, commas or plus signs between them. Undefined if the text is anything else. */
export function readNumbers(text: string): number[] | undefined {
  const words = normaliseTyping(text)
    .split(/[\s,+]+/)
    .filter((word) => word !== '');
  if (words.length === 0 || !words.every((word) => WHOLE_NUMBER.test(word))) return undefined;
  return words.map(Number);
}

export function readNumbersFlag(flag: string, text: string, example: string): number[] {
  const numbers = readNumbers(text);
  if (!numbers) throw new UsageError(`${flag} takes whole numbers, such as ${example}, not ${quoted(text)}.`);
  return numbers;
}
