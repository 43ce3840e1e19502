import { keypadCharacter, plainTyping } from '../../text/typing.js';

export interface Key {
  /** Such as "left", "enter", "alt+backspace" or "paste". A character's name is its plain form in lower case. */
  readonly name: string;
  /** What it would type into a field. */
  readonly text?: string;
  /** For a click: which of the things of that name was under the pointer. */
  readonly index?: number;
  /** For the mouse: the cell under the pointer, from 0. */
  readonly at?: { readonly x: number; readonly y: number };
}

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

export function characterKey(character: string): Key {
  const code = character.charCodeAt(0);
  if (code >= 0x20 && code !== 0x7f) return { name: plainTyping(character).toLowerCase(), text: character };
  return { name: CONTROLS[character] ?? `ctrl+${String.fromCharCode(code + 0x60)}` };
}

export const chord = (modifier: 'alt' | 'ctrl', { name }: Key): Key => ({ name: `${modifier}+${name}` });

const BY_LETTER: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift+tab',
};
const BY_NUMBER: Readonly<Record<string, string>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};

// Kitty's protocol numbers the keypad's keys from here, in this order.
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD_CHARACTERS = '0123456789./*-+\r=,';
const KEYPAD_MOVES = ['left', 'right', 'up', 'down', 'pageup', 'pagedown', 'home', 'end', 'insert', 'delete'];

const [ALT, CTRL] = [2, 4];

/** A key sent by its number, as terminals do under kitty's protocol or xterm's modifyOtherKeys. */
function numberedKey(code: number, modifiers = 1): Key | undefined {
  const onKeypad = code - FIRST_KEYPAD_CODE;
  const move = KEYPAD_MOVES[onKeypad - KEYPAD_CHARACTERS.length];
  const character = KEYPAD_CHARACTERS[onKeypad] ?? (code > 0 && code < 0xd800 ? String.fromCodePoint(code) : undefined);
  const key = move ? { name: move } : character && characterKey(character);
  if (!key) return undefined;
  return (modifiers - 1) & CTRL ? chord('ctrl', key) : (modifiers - 1) & ALT ? chord('alt', key) : key;
}

/** Only a press of the left button and the wheel mean anything. */
export function mouseKey(button: number, column: number, row: number): Key | undefined {
  const MODIFIERS = 4 | 8 | 16;
  const name = { 0: 'click', 64: 'wheelup', 65: 'wheeldown' }[button & ~MODIFIERS];
  return name ? { name, at: { x: column - 1, y: row - 1 } } : undefined;
}

/** The key of a whole sequence that began with ESC [ or ESC O. Undefined if it means nothing here. */
export function sequenceKey(opener: string, parameters: string, final: string): Key | undefined {
  const [first = 0, second, third] = parameters
    .replace('<', '')
    .split(';')
    .map((each) => Number.parseInt(each, 10));
  if (parameters.startsWith('<')) return final === 'M' ? mouseKey(first, second ?? 0, third ?? 0) : undefined;
  const onKeypad = opener === 'O' && keypadCharacter(final);
  if (onKeypad) return characterKey(onKeypad);
  if (final === 'u') return numberedKey(first, second);
  if (final === '~' && first === 27) return numberedKey(third ?? 0, second);
  const name = final === '~' ? BY_NUMBER[first] : BY_LETTER[final];
  return name ? { name } : undefined;
}
