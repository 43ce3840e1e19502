import { UsageError } from '../core/errors.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';

/** Whole numbers parted by spaces, commas or plus signs. Undefined if the text is anything else. */
export function numbersIn(text: string): number[] | undefined {
  const words = plainTyping(text)
    .split(/[\s,+]+/)
    .filter(Boolean);
  return words.length > 0 && words.every((word) => /^\d{1,15}$/.test(word)) ? words.map(Number) : undefined;
}

export function numbersFlag(flag: string, text: string, example: string): number[] {
  const numbers = numbersIn(text);
  if (!numbers) throw new UsageError(`${flag} takes whole numbers, such as ${example}, not ${quoted(text)}.`);
  return numbers;
}
