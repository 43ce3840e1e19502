// What a numeric keypad sends after ESC O when a terminal is left in application mode.
const KEYPAD: Readonly<Record<string, string>> = { M: '\r', X: '=', j: '*', k: '+', l: ',', m: '-', n: '.', o: '/' };

export const keypadCharacter = (final: string): string | undefined =>
  /^[p-y]$/.test(final) ? String(final.charCodeAt(0) - 0x70) : KEYPAD[final];

function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  // Unicode lays every script's digits out in runs from 0 to 9.
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return (code - start) % 10;
}

/** Digits, letters and commas as ASCII, however the keyboard sent them: full-width, in another script, or from a keypad. */
export function plainTyping(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .split('\x1bO')
    .map((part, index) =>
      index === 0 ? part : (keypadCharacter(part.charAt(0)) ?? `\x1bO${part.charAt(0)}`) + part.slice(1),
    )
    .join('')
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)))
    .replace(/[、،]/g, ',')
    .replace(/[İı]/g, 'i');
}
