import { rollDistribution } from '@boxcars/dice';
import { describe, expect, it } from 'vitest';
import { createTiles, flipIsPossible, legalFlips, playerHasWon, scoreOf, selectTiles, sumsAreEqual } from './index.js';

// `npm run test:long` runs this file too, at its full size.
const IS_LONG = import.meta.env.MODE === 'long';

it('answers the three questions as brute force does, on all 3^9 arrangements', () => {
  const rolls = [1, 2].flatMap((count) => rollDistribution(count).outcomes.map(({ value }) => value));
  const rollsEach = IS_LONG ? 42 : 3;
  const wrong = [];
  let asked = 0;
  for (let arrangement = 0; arrangement < 3 ** 9; arrangement++) {
    const digits = [...arrangement.toString(3).padStart(9, '0')].map(Number);
    const tiles = digits.map((digit, index) => ({
      value: index + 1,
      state: ['available', 'selected', 'flipped'][digit],
    }));
    const selected = digits.reduce((sum, digit, index) => sum + (digit === 1 ? index + 1 : 0), 0);
    const subsetSums = digits.reduce(
      (sums, digit, index) => (digit === 2 ? sums : sums.flatMap((sum) => [sum, sum + index + 1])),
      [0],
    );
    for (let count = 0; count < rollsEach; count++) {
      // Steps of 13 reach all 42 rolls, and spread a few of them widely.
      const roll = rolls[(arrangement + 13 * count) % rolls.length];
      const total = roll[0] + (roll[1] ?? 0);
      const agrees =
        sumsAreEqual(tiles, roll) === (selected === total) &&
        playerHasWon(tiles, roll) === (selected === total && !digits.includes(0)) &&
        flipIsPossible(tiles, roll) === subsetSums.includes(total);
      if (!agrees) wrong.push([digits, roll]);
      asked++;
    }
  }
  expect([asked, wrong.slice(0, 3)]).toEqual([19_683 * rollsEach, []]);
});

describe('legal flips', () => {
  it('come highest tile first', () => {
    expect(legalFlips(createTiles(), [4, 4])).toEqual([[8], [1, 7], [2, 6], [3, 5], [1, 2, 5], [1, 3, 4]]);
  });

  it('can take four tiles', () => {
    expect(legalFlips(createTiles(9, [1, 2, 3, 6]), [6, 6])).toEqual([[1, 2, 3, 6]]);
  });
});

it('reads a row that is out of order', () => {
  expect(scoreOf(createTiles(9, [1, 3, 4]).toReversed(), 'digits')).toBe(134);
});

it('selects and drops freely', () => {
  const tiles = selectTiles(selectTiles(createTiles(9, [1, 2, 3]), [1, 2]), [2]);
  expect(tiles.slice(0, 4).map(({ state }) => state)).toEqual(['available', 'selected', 'available', 'flipped']);
});

it.each([
  ['sum', 15],
  ['count', 3],
  ['digits', 1410],
])('scores by %s', (scoring, score) => {
  expect(scoreOf(createTiles(10, [10, 1, 4]), scoring)).toBe(score);
  expect(scoreOf(createTiles(10, []), scoring)).toBe(0);
});

const tile = (value, state = 'available') => ({ value, state });
it.each([
  ['a face of 7', () => sumsAreEqual(createTiles(), [7]), /not 7/],
  ['an empty roll', () => flipIsPossible(createTiles(), []), /one or two faces/],
  ['a tile twice', () => flipIsPossible([tile(3), tile(3)], [6]), /only one tile 3/],
  ["a row's own tile twice", () => scoreOf(createTiles().with(1, createTiles()[0])), /only one tile 1/],
  ['a missing tile', () => scoreOf(createTiles().with(1, undefined)), /not undefined/],
  ['NaN', () => playerHasWon([tile(Number.NaN)], [6]), /not NaN/],
  ['tile 0', () => playerHasWon([tile(0)], [6]), /not 0/],
  ['an unknown state', () => sumsAreEqual([tile(1, 'up')], [1]), /available, selected, flipped, not "up"/],
  ['thirteen tiles', () => createTiles(13), /10, 11, 12, not 13/],
  ['selecting a flipped tile', () => selectTiles(createTiles(9, [1]), [2]), /2 is not standing/],
])('refuses %s', (_name, call, message) => {
  expect(call).toThrow(message);
});
