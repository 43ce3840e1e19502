import { FACES } from '@boxcars/dice';
import { describe, expect, it } from 'vitest';
import { ASCII, cellsOf, FULL_COLOUR, OUTLINES, patchesIn, pixelsOf } from '../../../test/support/picture.js';
import { drawDice } from './dice.js';

function pipsIn(cells) {
  const marks = cells.flat().filter(({ glyph }) => '●o'.includes(glyph)).length;
  if (marks > 0) return marks;
  return patchesIn(pixelsOf(cells), (colour) => colour === 'ink' || colour === 'red');
}

describe.each(['compact', 'regular', 'roomy'])('%s dice', (size) => {
  const drawn = (terminal, view) => cellsOf(60, 9, terminal, (canvas) => drawDice(canvas, 36, 0, view, size));

  it.each([FULL_COLOUR, OUTLINES, ASCII])('show as many pips as their faces, in $colours colours', (terminal) => {
    for (const first of FACES) {
      expect(pipsIn(drawn(terminal, { faces: [first] }))).toBe(first);
      expect(pipsIn(drawn(terminal, { faces: [6, first] }))).toBe(6 + first);
    }
  });

  it('tumble, and show nothing of the roll before the first one lands', () => {
    const frames = (faces) =>
      [0, 0.15, 0.3, 0.45, 0.6, 0.75].map((tumble) => JSON.stringify(drawn(FULL_COLOUR, { faces, tumble })));
    expect(new Set(frames([1, 2])).size).toBeGreaterThan(3);
    expect(frames([1, 2])).toEqual(frames([6, 5]));
  });
});
