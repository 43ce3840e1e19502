import type { PairOfDice } from '@boxcars/dice';

export function show(value: unknown): string {
  return typeof value === 'string' || Array.isArray(value) ? JSON.stringify(value) : String(value);
}

export function wholeNumber(name: string, value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${show(value)}.`);
}

export function checkScore(score: unknown): void {
  if (!Number.isFinite(score)) throw new TypeError(`A score must be a number, not ${show(score)}.`);
}

export function checkDice(dice: PairOfDice): void {
  if (typeof dice?.startTurn !== 'function' || typeof dice.roll !== 'function') {
    throw new TypeError('The dice must be a PairOfDice, such as new PairOfDice(seededSource("otter")).');
  }
}

/** A misspelt option would otherwise fall back to its default without a word. */
export function knownOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`Options must be an object, not ${show(options)}.`);
  }
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined) throw new TypeError(`There is no option ${show(stray)}. Use ${names.join(', ')}.`);
}

export function oneOf<const Value>(name: string, value: unknown, choices: readonly Value[]): Value {
  if (choices.includes(value as Value)) return value as Value;
  throw new RangeError(`${name} must be one of ${choices.join(', ')}, not ${show(value)}.`);
}
