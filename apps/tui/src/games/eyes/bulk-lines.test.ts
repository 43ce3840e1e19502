import { expect, it } from 'vitest';
import { range } from '../../core/lists.js';
import { writeEveryPair } from './bulk-lines.js';

it('writes what joining each line would, through changes of length and over many pieces', () => {
  const starts = range(0, 1200).map((number) => `${number % 130} ${(number * 7) % 110} `);
  const ends = range(1, 100).map(String);
  const pieces = Array.from(writeEveryPair(starts, ends), (piece) => new TextDecoder().decode(piece));
  expect(pieces.length).toBeGreaterThan(2);
  const expected = starts.flatMap((start) => ends.map((end) => `${start}${end}\n`)).join('');
  expect(pieces.join('') === expected).toBe(true);
});
