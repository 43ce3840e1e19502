// Controls (which start escape codes), line separators, lone surrogates, and the marks that reverse the text after them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** Every line on its way to the terminal passes through here, so that text stays text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '?');
}

/** JSON that is pure ASCII, so that no reader's terminal or encoding can change it. */
export function safeJson(value: unknown, indent?: number): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[\x7f-\uffff]/g, escaped);
}

const LONGEST_QUOTE = 40;
const ELLIPSIS = '...';

/** A user's text inside a message, kept short. */
export function quoted(text: string): string {
  const kept = text.length > LONGEST_QUOTE ? text.slice(0, LONGEST_QUOTE - ELLIPSIS.length) + ELLIPSIS : text;
  return `"${printable(kept)}"`;
}
