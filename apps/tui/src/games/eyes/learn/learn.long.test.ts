import { newGame } from '@boxcars/eyes-have-it';
import { solve } from '@boxcars/eyes-have-it/solver';
import { expect, it } from 'vitest';
import { openBuiltMaterial } from '../../../storage/node/tables.js';
import { lesson } from '../lesson-strategy.js';

const { worth } = openBuiltMaterial(`${import.meta.dirname}/../../../../dist/tables`)('eyes');

it("the lessons' rule comes within 0.2 points of perfect play, and says exactly how near", () => {
  const [own, best] = [lesson, 'perfect'].map((second) => solve({ first: 'classic', second }).value(newGame(), 1));
  expect(best - own).toBeLessThan(0.002);
  expect(worth[0].match(/[\d.]+(?=%)/g)).toEqual([own, best].map((chance) => (100 * chance).toFixed(2)));
});
