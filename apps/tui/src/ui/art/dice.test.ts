import { FACES } from '@boxcars/dice';
import { describe, expect, it } from 'vitest';
import { ASCII, countPatches, drawCells, FULL_COLOUR, listPixels, OUTLINES } from '../../../test/support/picture.js';
import { drawDice } from './dice.js';
import { fitDice } from './die.js';

function pipsIn(cells) {
  const marks = cells.flat().filter(({ glyph }) => '●o'.includes(glyph)).length;
  return marks || countPatches(listPixels(cells), (colour) => colour === 'ink' || colour === 'red');
}

describe.each([3, 5, 7, 8, 9, 10, 12, 15, 20])('dice %i rows high', (rows) => {
  const size = fitDice(200, rows);
  const width = 7 * size.width;
  const drawn = (terminal, view) =>
    drawCells(width, rows + 4, terminal, (felt) => drawDice(felt, { centre: width >> 1, top: 2, size }, view));

  it.each([FULL_COLOUR, OUTLINES, ASCII])('show as many pips as their faces, in $colours colours', (terminal) => {
    for (const first of FACES) {
      expect(pipsIn(drawn(terminal, { faces: [first] }))).toBe(first);
      expect(pipsIn(drawn(terminal, { faces: [6, first] }))).toBe(6 + first);
    }
  });

  it.each([FULL_COLOUR, OUTLINES])(
    'are thrown differently each time, with no hint of the roll, in $colours colours',
    (terminal) => {
      const frames = (faces, style) =>
        [0.1, 0.3, 0.5, 0.7, 0.9, 0.999].map((progress) =>
          JSON.stringify(drawn(terminal, { faces, thrown: { progress, style } })),
        );
      expect(frames([1, 2], 0.3)).toEqual(frames([6, 5], 0.3));
      expect(frames([1, 2], 0.3)).not.toEqual(frames([1, 2], 0.7));
    },
  );

  it('come in from the edge, meet the far rail, and slow to where they rest', () => {
    const rightEdge = (view) =>
      Math.max(...listPixels(drawn(FULL_COLOUR, { faces: [1, 2], ...view })).map((row) => row.findLastIndex(Boolean)));
    const path = Array.from({ length: 40 }, (_, frame) => rightEdge({ thrown: { progress: frame / 40, style: 0.5 } }));
    expect(path[0]).toBeLessThan(size.width / 2);
    expect(Math.max(...path)).toBeGreaterThan(width - size.width / 2);
    expect(Math.abs(path.at(-1) - rightEdge())).toBeLessThanOrEqual(2);
    expect(path[5] - path[0]).toBeGreaterThan(3 * Math.abs(path[39] - path[34]));
  });
});
