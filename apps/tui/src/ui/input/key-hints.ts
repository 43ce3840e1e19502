// The last line: which keys it lists, and how it writes them.
import { type Binding, listWorkingBindings, makeSampleKey } from './bindings.js';
import type { KeyPattern } from './key-names.js';
import type { Key } from './keys.js';

/** In ASCII, ^ and v would read as keys to press. */
export const spellArrows = (keys: string): string => keys.replace('↑↓', 'up/dn').replace('↑', 'up').replace('↓', 'dn');

/** One entry of the last line. */
export interface KeyHint {
  readonly keys: string;
  readonly meaning: string;
  /** What a click on it stands for. Absent where it lists several keys. */
  readonly key: Key | undefined;
}

/** The last line writes these keys more briefly than their names. */
const SHORT_NAMES: Readonly<Record<string, string>> = { escape: 'esc', backspace: 'bksp' };

function makeHint(binding: Binding, ascii: boolean): KeyHint {
  const [keys, meaning] = binding.help ?? ['', ''];
  const onlyKey = binding.keys.find((name) => keys === (SHORT_NAMES[name] ?? name));
  return {
    keys: ascii ? spellArrows(keys) : keys,
    meaning,
    key: onlyKey && makeSampleKey(onlyKey),
  };
}

/** Esc leads to everything else, so it and the way to quit are the last to go. */
const WAYS_OUT: readonly KeyPattern[] = ['escape', 'q', 'ctrl+c'];

/** When the last line is too short, the binding of the lowest rank leaves it first. */
function rank({ keys, minor }: Binding): number {
  if (minor) return 0;
  if (keys.some((name) => WAYS_OUT.includes(name))) return 3;
  return keys.includes('enter') ? 2 : 1;
}

/** Leaves out the binding that matters least, and of equals the last. */
export function dropLeastNeeded(bindings: readonly Binding[]): Binding[] {
  const ranks = bindings.map(rank);
  return bindings.toSpliced(ranks.lastIndexOf(Math.min(...ranks)), 1);
}

const NARROWEST_GAP = 2;

/** As many of the keys that work as fit the last line. */
export function fitKeyHints(bindings: readonly Binding[], width: number, ascii: boolean): KeyHint[] {
  let listed = listWorkingBindings(bindings);
  const hints = (): KeyHint[] => listed.map((binding) => makeHint(binding, ascii));
  while (listed.length > 1 && measureHints(hints(), NARROWEST_GAP) > width) {
    listed = dropLeastNeeded(listed);
  }
  return hints();
}

export function measureHints(hints: readonly KeyHint[], gap: number): number {
  return hints.map(({ keys, meaning }) => `${keys} ${meaning}`).join(' '.repeat(gap)).length;
}
