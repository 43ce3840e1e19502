import { expect, it } from 'vitest';
import { ASCII, drawCells, makePicture } from '../../../test/support/picture.js';
import { shutTheBox } from '../../games/box/game.js';
import { drawSkills } from './skill.js';

/** How many rows of post each week's figure stands on. */
function measurePosts(...percentages) {
  const weeks = percentages.map((percentage, index) => ({
    start: `2026-03-${16 + 7 * index}`,
    accuracy: percentage / 100,
    choices: 30,
    uncertainty: Number.POSITIVE_INFINITY,
  }));
  const skill = { game: shutTheBox, choices: 30, accuracy: null, marks: { best: 30, slips: 0, mistakes: 0 }, weeks };
  const cells = drawCells(60, 30, ASCII, (canvas) => drawSkills(canvas, [skill]));
  const lines = makePicture(cells, ASCII).split('\n');
  const dateRow = lines.findIndex((line) => line.includes('16 Mar'));
  const findRow = (percentage) => lines.findIndex((line) => line.split(' ').includes(`${percentage}%`));
  return percentages.map((percentage) => dateRow - 1 - findRow(percentage));
}

it('a week by itself stands as high as its accuracy', () => {
  const [tallest] = measurePosts(100);
  expect(tallest).toBeGreaterThan(10);
  for (const percentage of [0, 20, 50, 85]) {
    const [post] = measurePosts(percentage);
    expect(Math.abs(post - (tallest * percentage) / 100), `${percentage}%`).toBeLessThanOrEqual(0.5);
  }
});

it('weeks far apart fill the chart, and weeks one point apart do not', () => {
  const [tallest] = measurePosts(100);
  expect(measurePosts(60, 80)).toEqual([0, tallest]);
  const [lower, higher] = measurePosts(80, 81);
  expect(higher - lower).toBeGreaterThan(0);
  expect(higher - lower).toBeLessThan(tallest / 5);
});
