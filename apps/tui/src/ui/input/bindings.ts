import { isCharacterName, type KeyPattern } from './key-names.js';
import type { Key } from './keys.js';

/** Keys, what they do, and how the last line lists them. */
export interface Binding {
  readonly keys: readonly KeyPattern[];
  /** The keys and their meaning as listed. A binding without this is not listed. */
  readonly help?: readonly [keys: string, meaning: string];
  /** Listed only when there is room to spare. */
  readonly minor?: boolean;
  /** Whether a tap on something in view does the same, so that a finger needs no button for it. */
  readonly isOnScreen?: boolean;
  readonly enabled?: boolean;
  /** For what would clear a result from the screen: a key that is only being held down does not run it. */
  readonly needsFreshPress?: boolean;
  /** The game's state that it acts on. When that changes, the same button counts as having just appeared. */
  readonly position?: unknown;
  run(key: Key): void;
}

/** Keys and their meanings, for the help page. */
export type KeyHelp = readonly (readonly [keys: string, meaning: string])[];

function answers({ keys, enabled = true }: Binding, key: Key): boolean {
  if (!enabled) return false;
  if (keys.includes(key.name)) return true;
  if (key.text !== undefined && keys.includes('text')) return true;
  // A paste is only ever text, never a string of moves.
  return key.name !== 'paste' && keys.includes('any');
}

/** The first binding that answers to the key. */
export function bindingFor(bindings: readonly Binding[], key: Key): Binding | undefined {
  return bindings.find((binding) => answers(binding, key));
}

/** A key that matches the pattern. */
export function sampleKey(pattern: KeyPattern): Key {
  if (pattern === 'any') return { name: 'insert' };
  if (pattern === 'text') return { name: 'character', text: '_' };
  return isCharacterName(pattern) ? { name: pattern, text: pattern } : { name: pattern };
}

/** The listed bindings that no earlier one takes the keys from. */
export function working(bindings: readonly Binding[]): Binding[] {
  const isReached = (binding: Binding): boolean =>
    binding.keys.some((pattern) => bindingFor(bindings, sampleKey(pattern)) === binding);
  return bindings.filter((binding) => binding.help !== undefined && isReached(binding));
}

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
    key: onlyKey && sampleKey(onlyKey),
  };
}

/** Esc leads to everything else, so it and the way to quit are the last to go. */
const WAYS_OUT: readonly KeyPattern[] = ['escape', 'q', 'ctrl+c'];

/** When the last line is too short, the binding of the lowest rank leaves it first. */
export function rank({ keys, minor }: Binding): number {
  if (minor) return 0;
  if (keys.some((name) => WAYS_OUT.includes(name))) return 3;
  return keys.includes('enter') ? 2 : 1;
}

const NARROWEST_GAP = 2;

/** As many of the keys that work as fit the last line. */
export function keyHints(bindings: readonly Binding[], width: number, ascii: boolean): KeyHint[] {
  const listed = working(bindings);
  const hints = (): KeyHint[] => listed.map((binding) => makeHint(binding, ascii));
  while (listed.length > 1 && hintsWidth(hints(), NARROWEST_GAP) > width) {
    const ranks = listed.map(rank);
    listed.splice(ranks.lastIndexOf(Math.min(...ranks)), 1);
  }
  return hints();
}

export function hintsWidth(hints: readonly KeyHint[], gap: number): number {
  return hints.map(({ keys, meaning }) => `${keys} ${meaning}`).join(' '.repeat(gap)).length;
}
