/** The name of a player who has not given one. Sentences bend to it. */
export const YOU = 'You';

export function listOf(items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** 1234567 as 1,234,567. Written out because loading the platform's number formats takes longer than a first frame. */
export function withCommas(value: number, decimals = 0): string {
  return value.toFixed(decimals).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** Never rounds a long shot to 0% or a near thing to 100%. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (chance > 1e-9 && chance * 100 < least / 2) return `<${least.toFixed(decimals)}%`;
  if (chance < 1 - 1e-9 && chance * 100 >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}

/** A score or an expected score, with the decimals that matter at its size. */
export function points(value: number, decimals = 2): string {
  return withCommas(value, Math.abs(value) >= 1000 ? 0 : decimals);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function possessive(name: string): string {
  return name === YOU ? 'Your' : `${name}'s`;
}

/** "You win", but "Ada wins". */
export function does(name: string, verb: string): string {
  return `${name} ${verb}${name === YOU || name === midSentence(YOU) ? '' : 's'}`;
}

/** A name in the middle of a sentence. */
export function midSentence(name: string): string {
  return name === YOU ? 'you' : name;
}
