import { expect, it } from 'vitest';
import { spellEdit } from './phone-keyboard.js';

it.each([
  ['Ad', 'Ada', 'a'],
  ['Ada', 'Ad', '\x7f'],
  ['Zoe', 'Zoë', '\x7fë'],
  ['Bo 👍🏽', 'Bo ', '\x7f'],
  ['teh', 'the ', '\x7f\x7fhe '],
])('turns %s into %s', (before, after, keys) => {
  expect(spellEdit(before, after)).toBe(keys);
});
