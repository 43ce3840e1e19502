import { expect, it } from 'vitest';
import { normaliseRules } from './house-rules.js';

const rule = (key, release) => ({ key, label: key, values: [0, 1], default: 0, release });
const game = { houseRules: [rule('first'), rule('third', 3), rule('second', 2)] };

it.each([
  [{}, { first: 0 }],
  [{ first: 1, second: 0, third: 0 }, { first: 1 }],
  [{ second: 1 }, { first: 0, second: 1 }],
  [{ third: 1 }, { first: 0, third: 1, second: 0 }],
])('stores %j with no rule from a later release than it needs', (given, stored) => {
  expect(JSON.stringify(normaliseRules(game, given))).toBe(JSON.stringify(stored));
});

it('stores the default for a rule that does not apply, which then needs no later release', () => {
  const needing = { ...rule('second', 2), needs: { key: 'first', values: [1] } };
  expect(normaliseRules({ houseRules: [rule('first'), needing] }, { second: 1 })).toEqual({ first: 0 });
});
