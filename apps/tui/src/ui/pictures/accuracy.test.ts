import { expect, it } from 'vitest';
import { FULL_COLOUR } from '../../../test/support/picture.js';
import { Canvas } from '../paint/canvas.js';
import { Grid } from '../paint/grid.js';
import { drawAccuracy } from './accuracy.js';

function countInkedCells(accuracy) {
  const area = { x: 0, y: 0, width: 100, height: 6 };
  const grid = new Grid(area.width, area.height);
  drawAccuracy(new Canvas(grid, FULL_COLOUR, area), accuracy);
  return grid.pens.filter((pen) => pen !== 0).length;
}

it.each([
  ['>99%', 0.998, 0.99],
  ['<1%', 0.002, 0.01],
])('draws the sign of %s, which the same digits alone do not have', (_shown, bounded, exact) => {
  expect(countInkedCells(bounded)).toBeGreaterThan(countInkedCells(exact));
});
