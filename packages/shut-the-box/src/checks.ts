import type { PairOfDice } from '@boxcars/dice';

/** Writes a value for an error message, so that the text "3" and the number 3 look different. */
export function showValue(value: unknown): string {
  return typeof value === 'string' || Array.isArray(value) ? JSON.stringify(value) : String(value);
}

export function checkWholeNumber(name: string, value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${showValue(value)}.`);
}

export function checkOneOf<const Value>(name: string, value: unknown, choices: readonly Value[]): Value {
  if (choices.includes(value as Value)) return value as Value;
  throw new RangeError(`${name} must be one of ${choices.join(', ')}, not ${showValue(value)}.`);
}

/** A score may be negative, so that a program can give a seat a handicap. */
export function checkScore(score: unknown): void {
  if (!Number.isFinite(score)) throw new TypeError(`A score must be a number, not ${showValue(score)}.`);
  if (!Number.isInteger(score)) throw new RangeError(`A score must be a whole number, not ${showValue(score)}.`);
}

export function checkDice(dice: PairOfDice): void {
  if (typeof dice?.startTurn !== 'function' || typeof dice.roll !== 'function') {
    throw new TypeError('The dice must be a PairOfDice, such as new PairOfDice(seededSource("otter")).');
  }
}

/** Without this check, a misspelt option would silently get its default. */
export function checkOptionNames(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`Options must be an object, not ${showValue(options)}.`);
  }
  const unknownName = Object.keys(options).find((name) => !names.includes(name));
  if (unknownName !== undefined) {
    throw new TypeError(`There is no option ${showValue(unknownName)}. Use ${names.join(', ')}.`);
  }
}
