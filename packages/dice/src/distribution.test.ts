import { expect, it } from 'vitest';
import { chanceOf, groupOutcomes, rollDistribution, totalDistribution } from './index.js';

it('weighs the totals of two dice as a triangle', () => {
  const { outcomes, totalWeight } = totalDistribution(2);
  expect(outcomes).toEqual(
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((value) => ({ value, weight: 6 - Math.abs(7 - value) })),
  );
  expect(totalWeight).toBe(36);
});

it('weighs one die evenly', () => {
  expect(totalDistribution(1)).toEqual({
    outcomes: [1, 2, 3, 4, 5, 6].map((value) => ({ value, weight: 1 })),
    totalWeight: 6,
  });
});

it('groups and counts outcomes', () => {
  expect(groupOutcomes(rollDistribution(), ([a, b]) => a === b).outcomes).toEqual([
    { value: true, weight: 6 },
    { value: false, weight: 30 },
  ]);
  expect(chanceOf(rollDistribution(), (roll) => roll.includes(6))).toBe(11 / 36);
});
