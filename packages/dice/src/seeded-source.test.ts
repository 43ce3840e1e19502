import { describe, expect, it } from 'vitest';
import { PairOfDice, seededSource } from './index.js';

function pairFor(seed, turn) {
  const pair = new PairOfDice(seededSource(seed));
  if (turn) pair.startTurn(...turn);
  return pair;
}

const facesOf = (pair, rolls) => Array.from({ length: rolls }, () => pair.roll().join('')).join('');

function chiSquared(rollAt, count) {
  const seen = new Array(36).fill(0);
  for (let index = 0; index < count; index++) {
    const [first, second] = rollAt(index);
    seen[first * 6 + second - 7]++;
  }
  return seen.reduce((sum, observed) => sum + (observed - count / 36) ** 2 / (count / 36), 0);
}

describe('seeded dice', () => {
  // Worked out by a separate 64-bit xoroshiro128+. A change here breaks every shared seed and daily game.
  it.each([
    ['otter', undefined, '432165551512121426246544'],
    ['otter', [1, 0], '651151656645256111311632'],
    ['otter', [7, 1], '211626634544365626651264'],
    ['0', [1, 0], '516461146342366352222566'],
    ['', [1, 0], '354234244124213631466245'],
    ['李🎲', [2, 5], '612132226422634464322465'],
  ])('are frozen for %j at turn %j', (seed, turn, faces) => {
    expect(facesOf(pairFor(seed, turn), 12)).toBe(faces);
  });

  it('treat a number as its text, and an accent alike however it is encoded', () => {
    expect(facesOf(pairFor(7), 9)).toBe(facesOf(pairFor('7'), 9));
    expect(facesOf(pairFor('Zoe\u0308'), 9)).toBe(facesOf(pairFor('Zo\u00eb'), 9));
  });

  it('deal a turn the same dice whatever came before', () => {
    const used = pairFor('otter', [1, 0]);
    facesOf(used, 3);
    used.startTurn(2, 0);
    expect(facesOf(used, 5)).toBe(facesOf(pairFor('otter', [2, 0]), 5));
  });

  it('use up two faces for a single die', () => {
    const [one, two] = [pairFor('otter'), pairFor('otter')];
    expect(one.roll(1)).toEqual([two.roll()[0]]);
    expect(one.roll()).toEqual(two.roll());
  });

  const stream = pairFor('fair');
  it.each([
    ['along a stream', () => stream.roll()],
    ['across neighbouring seeds', (index) => pairFor(index).roll()],
    ['across neighbouring seeds, on the first turn', (index) => pairFor(index, [1, 0]).roll()],
    ['across rounds', (index) => pairFor('a', [index + 1, 1]).roll()],
    ['between one seed and the next', (index) => [pairFor(2 * index).roll()[0], pairFor(2 * index + 1).roll()[0]]],
    ['between the seats', (index) => [pairFor(index, [1, 0]).roll()[0], pairFor(index, [1, 1]).roll()[0]]],
  ])('are fair %s', (_name, rollAt) => {
    // With 35 degrees of freedom, fair dice fall outside these bounds 2 times in 1,000.
    const statistic = chiSquared(rollAt, 36_000);
    expect(statistic).toBeGreaterThan(14.7);
    expect(statistic).toBeLessThan(66.6);
  });
});
