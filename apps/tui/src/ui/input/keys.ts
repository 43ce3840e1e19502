import type { Key as InkKey } from 'ink';

export interface Key {
  /** Such as "left", "enter" or "paste". A character's name is itself in lower case, so Caps Lock changes nothing. */
  readonly name: string;
  /** What it would type into a field. */
  readonly text?: string;
}

const NAMED: Readonly<Partial<Record<keyof InkKey, string>>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageup',
  pageDown: 'pagedown',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  delete: 'delete',
};

const CONTROLS: Readonly<Record<string, string>> = { '\r': 'enter', '\n': 'enter', '\t': 'tab', '\x1b': 'escape' };

function keyOf(character: string): Key {
  const code = character.charCodeAt(0);
  if (code >= 0x20) return { name: character.toLowerCase(), text: character };
  return { name: CONTROLS[character] ?? `ctrl+${String.fromCharCode(code + 0x60)}` };
}

/** Ink hands over keys that arrive together as one input, and a key hard on the heels of Esc as that key with Alt. */
export function keysIn(input: string, key: InkKey): Key[] {
  const named = Object.entries(NAMED).find(([flag]) => key[flag as keyof InkKey])?.[1];
  const keys = named
    ? [{ name: named }]
    : key.ctrl
      ? [{ name: `ctrl+${input}` }]
      : Array.from(input.replaceAll('\r\n', '\r'), keyOf);
  return key.meta ? [{ name: 'escape' }, ...keys] : keys;
}
