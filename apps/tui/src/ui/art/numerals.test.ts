import { expect, it } from 'vitest';
import { countPatches } from '../../../test/support/picture.js';
import { chooseHeight, makeNumeral } from './numerals.js';

const sizes = Array.from({ length: 20 }, (_, index) => ({ width: index + 3, height: chooseHeight(index + 3) }));

it.each(sizes)('at $width by $height, the ten digits differ, and each has as many holes as it should', (size) => {
  const digits = [...'0123456789'].map((digit) => makeNumeral(digit, size, 99));
  const framed = (rows) => ['', ...rows, ''].map((row) => [...`.${row}`.padEnd(size.width + 2, '.')]);
  expect(new Set(digits.map(String)).size).toBe(10);
  expect(digits.map((rows) => countPatches(framed(rows), (pixel) => pixel === '.') - 1)).toEqual([
    1, 0, 0, 0, 0, 0, 1, 0, 2, 1,
  ]);
});
