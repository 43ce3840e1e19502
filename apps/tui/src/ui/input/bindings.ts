import type { Key } from './keys.js';

/** Keys, what they do, and how the last line lists them. */
export interface Binding {
  /** Key names. "text" stands for anything that types, "any" for every key, and "click:tile" and the like for the mouse. */
  readonly keys: readonly string[];
  /** The keys and their meaning as listed. A binding without this is not listed. */
  readonly help?: readonly [keys: string, meaning: string];
  /** Listed only when there is room to spare. */
  readonly minor?: boolean;
  readonly enabled?: boolean;
  /** For what would clear a result from the screen: a key that is only being held down does not run it. */
  readonly needsFreshPress?: boolean;
  run(key: Key): void;
}

/** Keys and their meanings, for the help page. */
export type KeyHelp = readonly (readonly [keys: string, meaning: string])[];

function answers({ keys, enabled = true }: Binding, key: Key): boolean {
  if (!enabled) return false;
  // A paste is only ever text, never a string of moves.
  return (
    keys.includes(key.name) ||
    (key.text !== undefined && keys.includes('text')) ||
    (key.name !== 'paste' && keys.includes('any'))
  );
}

export function bindingFor(bindings: readonly Binding[], key: Key): Binding | undefined {
  return bindings.find((binding) => answers(binding, key));
}

/** The listed bindings that no earlier one takes the keys from. */
export function working(bindings: readonly Binding[]): Binding[] {
  const reaches = (binding: Binding, name: string): boolean =>
    bindingFor(bindings, name.length === 1 || name === 'text' ? { name, text: name } : { name }) === binding;
  return bindings.filter((binding) => binding.help && binding.keys.some((name) => reaches(binding, name)));
}

/** In ASCII, ^ and v would read as keys to press. */
export const spellArrows = (keys: string): string => keys.replace('↑↓', 'up/dn').replace('↑', 'up').replace('↓', 'dn');

export interface KeyHint {
  readonly keys: string;
  readonly meaning: string;
  /** What a click on it stands for. Absent where it lists several keys. */
  readonly key: Key | undefined;
}

/** Esc leads to everything else, so it and the way to quit are the last to go. */
const KEPT = ['escape', 'q', 'ctrl+c'];

const worthOf = ({ keys, minor }: Binding): number =>
  minor ? 0 : keys.some((name) => KEPT.includes(name)) ? 3 : keys.includes('enter') ? 2 : 1;

/** As many of the keys that work as fit the last line, two columns apart. */
export function keyHints(bindings: readonly Binding[], width: number, ascii: boolean): KeyHint[] {
  const hintOf = ({ help: [keys, meaning] = ['', ''], keys: [name = ''] }: Binding): KeyHint => ({
    keys: ascii ? spellArrows(keys) : keys,
    meaning,
    key: keys === name || keys === 'esc' || keys === 'bksp' ? { name } : undefined,
  });
  let listed = working(bindings);
  while (listed.length > 1 && hintsWidth(listed.map(hintOf), 2) > width) {
    const least = Math.min(...listed.map(worthOf));
    listed = listed.toSpliced(
      listed.findLastIndex((binding) => worthOf(binding) === least),
      1,
    );
  }
  return listed.map(hintOf);
}

export const hintsWidth = (hints: readonly KeyHint[], gap: number): number =>
  hints.reduce((sum, { keys, meaning }) => sum + keys.length + 1 + meaning.length + gap, -gap);
