/** A numeric keypad in "application mode" sends this and then a letter, in place of what is on the key. */
const KEYPAD_PREFIX = '\x1bO';
/** The letters for 0 to 9. */
const KEYPAD_DIGITS = 'pqrstuvwxy'.split('');
const KEYPAD_SIGNS: Readonly<Record<string, string>> = {
  M: '\r',
  X: '=',
  j: '*',
  k: '+',
  l: ',',
  m: '-',
  n: '.',
  o: '/',
};

const KEYPAD_KEY = new RegExp(`${KEYPAD_PREFIX}([A-Za-z])`, 'g');
const ONLY_ASCII = /^[ -~]*$/;

/** What is on the keypad's key that sends this letter. */
export function readKeypadLetter(letter: string): string | undefined {
  const digit = KEYPAD_DIGITS.indexOf(letter);
  return digit >= 0 ? String(digit) : KEYPAD_SIGNS[letter];
}

/** Unicode lays every script's digits out in runs from 0 to 9, so a digit's value is its place in its run. */
function readDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  // Some runs follow one another with no gap.
  return (code - start) % 10;
}

/** Digits, letters and commas as ASCII, however the keyboard sent them: full-width, in another script, or from a keypad. */
export function normaliseTyping(text: string): string {
  if (ONLY_ASCII.test(text)) return text;
  const withKeypadRead = text.replace(KEYPAD_KEY, (sent, letter: string) => readKeypadLetter(letter) ?? sent);
  const atUsualWidth = withKeypadRead.normalize('NFKC');
  const withAsciiDigits = atUsualWidth.replace(/\p{Nd}/gu, (digit) => String(readDigit(digit)));
  // The East Asian and Arabic commas, and the two Turkish forms of i.
  return withAsciiDigits.replace(/[、،]/g, ',').replace(/[İı]/g, 'i');
}
