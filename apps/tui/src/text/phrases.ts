/** The name of a player who has not given one. Sentences change their grammar for it. */
export const YOU = 'You';

/** A chance this near to 0 or 1 is taken to be exactly that. The difference is only rounding in the arithmetic. */
const ROUNDING_ERROR = 1e-9;

/** A score this large is shown without decimals. */
const LARGE_SCORE = 1000;

/** "1, 2 and 3". */
export function listOf(items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** 1234567 as 1,234,567. Loading the platform's own number formats would take longer than drawing the menu. */
export function withCommas(value: number, decimals = 0): string {
  const [whole = '', fraction] = value.toFixed(decimals).split('.');
  // A comma goes wherever whole groups of three digits are left.
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return fraction === undefined ? grouped : `${grouped}.${fraction}`;
}

/** "1 tile", "2 tiles". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** A chance that is not impossible is never rounded to 0%, and one that is not certain never to 100%. */
export function percent(chance: number, decimals = 1): string {
  const hundredths = chance * 100;
  const step = 10 ** -decimals;
  const isPossible = chance > ROUNDING_ERROR;
  const isCertain = chance >= 1 - ROUNDING_ERROR;
  if (isPossible && hundredths < step / 2) return `<${step.toFixed(decimals)}%`;
  if (!isCertain && hundredths >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${hundredths.toFixed(decimals)}%`;
}

/** A score or an expected score, with the decimals that matter at its size. */
export function points(value: number, decimals = 2): string {
  return withCommas(value, Math.abs(value) >= LARGE_SCORE ? 0 : decimals);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function possessive(name: string): string {
  return name === YOU ? 'Your' : `${name}'s`;
}

/** "You win", but "Ada wins". */
export function does(name: string, verb: string): string {
  const isYou = name === YOU || name === midSentence(YOU);
  return isYou ? `${name} ${verb}` : `${name} ${verb}s`;
}

/** A name in the middle of a sentence. */
export function midSentence(name: string): string {
  return name === YOU ? 'you' : name;
}
