import { listOf } from '../text/phrases.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import type { RuleValue } from './contract/game.js';
import { UsageError } from './errors.js';

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function describeValues(values: readonly RuleValue[]): string {
  return values.length > 5 && typeof values[0] === 'number'
    ? `a whole number from ${values[0]} to ${values.at(-1)}`
    : listOf(values, 'or');
}

/** The one of these values that was typed, in any letter case. */
export function pickValue<Value extends RuleValue>(name: string, given: unknown, values: readonly Value[]): Value {
  if (values.includes(given as Value)) return given as Value;
  const typed = plainTyping(String(given)).trim().toLowerCase();
  const value = values.find((each) => String(each) === typed);
  if (value === undefined)
    throw new UsageError(`${name} must be ${describeValues(values)}, not ${quoted(String(given))}.`);
  return value;
}

export function sumOf<Item>(items: readonly Item[], of: (item: Item) => number = Number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}

/** The items by their keys, in order of first appearance. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
