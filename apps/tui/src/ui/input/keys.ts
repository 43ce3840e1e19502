import { normaliseTyping, readKeypadLetter } from '../../text/typing.js';
import { isCharacterName, type KeyName, type SingleKeyName } from './key-names.js';

export interface Key {
  readonly name: KeyName;
  /** What it would type into a field. */
  readonly text?: string;
  /** For a click: which of the things of that name was under the pointer. */
  readonly index?: number;
  /** For the mouse: the cell under the pointer, from 0. */
  readonly at?: { readonly x: number; readonly y: number };
  /** When it arrived, by the terminal's clock. */
  readonly time?: number;
}

export interface Click {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

const CONTROL_KEYS: Readonly<Record<string, SingleKeyName>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

/** Ctrl with a letter sends the letter's code less this much. */
const CTRL_OFFSET = 0x60;

function nameCharacter(character: string): SingleKeyName {
  const plain = normaliseTyping(character).toLowerCase();
  return isCharacterName(plain) ? plain : 'character';
}

export function readCharacterKey(character: string): Key {
  const control = CONTROL_KEYS[character];
  if (control) return { name: control };
  if (character >= ' ') return { name: nameCharacter(character), text: character };
  const letter = String.fromCharCode(character.charCodeAt(0) + CTRL_OFFSET);
  return { name: `ctrl+${nameCharacter(letter)}` };
}

/** The key with Alt or Ctrl held. Boxcars uses no key with both, so such a key is given no name of its own. */
export function makeChord(modifier: 'alt' | 'ctrl', { name }: Key): Key {
  const isChord = name.startsWith('ctrl+') || name.startsWith('alt+');
  return { name: `${modifier}+${isChord ? 'character' : (name as SingleKeyName)}` };
}

const KEYS_BY_LETTER: Readonly<Record<string, KeyName>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  I: 'focus',
  O: 'blur',
  Z: 'shift+tab',
};
const KEYS_BY_NUMBER: Readonly<Record<string, KeyName>> = {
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
const KEYPAD_MOVES = ['left', 'right', 'up', 'down', 'pageup', 'pagedown', 'home', 'end', 'insert', 'delete'] as const;

/** Codes from here on are not characters that a keyboard types. */
const FIRST_SURROGATE = 0xd800;

function readKeyCode(code: number): Key | undefined {
  const placeOnKeypad = code - FIRST_KEYPAD_CODE;
  const character = KEYPAD_CHARACTERS[placeOnKeypad];
  if (character) return readCharacterKey(character);
  const move = KEYPAD_MOVES[placeOnKeypad - KEYPAD_CHARACTERS.length];
  if (move) return { name: move };
  if (code > 0 && code < FIRST_SURROGATE) return readCharacterKey(String.fromCodePoint(code));
  return undefined;
}

const ALT_BIT = 2;
const CTRL_BIT = 4;

/** A key sent by its number, as terminals do under kitty's protocol or xterm's modifyOtherKeys. */
function readNumberedKey(code: number, modifiers = 1): Key | undefined {
  const key = readKeyCode(code);
  if (!key) return undefined;
  // The terminal adds 1 to the bits of the keys that are held.
  const held = modifiers - 1;
  if (held & CTRL_BIT) return makeChord('ctrl', key);
  if (held & ALT_BIT) return makeChord('alt', key);
  return key;
}

/** Only a press of the left button and the wheel mean anything. */
const MOUSE_BUTTONS: Readonly<Record<number, KeyName>> = { 0: 'click', 64: 'wheelup', 65: 'wheeldown' };
/** Shift, Alt and Ctrl each set one of these bits in a button's number. */
const MOUSE_MODIFIER_BITS = 4 | 8 | 16;

/** The terminal counts columns and rows from 1. */
export function readMouseKey(button: number, column: number, row: number): Key | undefined {
  const name = MOUSE_BUTTONS[button & ~MOUSE_MODIFIER_BITS];
  return name ? { name, at: { x: column - 1, y: row - 1 } } : undefined;
}

/** xterm's modifyOtherKeys sends ESC [ 27 ; modifiers ; code ~ */
const OTHER_KEY = 27;

/** The key of a whole sequence that began with ESC [ or ESC O. Undefined if it means nothing here. */
export function readSequenceKey(opener: string, parameters: string, final: string): Key | undefined {
  const numbers = parameters.replace('<', '').split(';');
  const [first = 0, second, third] = numbers.map((each) => Number.parseInt(each, 10));
  if (parameters.startsWith('<')) {
    const isPress = final === 'M';
    return isPress ? readMouseKey(first, second ?? 0, third ?? 0) : undefined;
  }
  const onKeypad = opener === 'O' ? readKeypadLetter(final) : undefined;
  if (onKeypad) return readCharacterKey(onKeypad);
  if (final === 'u') return readNumberedKey(first, second);
  if (final === '~' && first === OTHER_KEY) return readNumberedKey(third ?? 0, second);
  const name = final === '~' ? KEYS_BY_NUMBER[first] : KEYS_BY_LETTER[final];
  return name ? { name } : undefined;
}
