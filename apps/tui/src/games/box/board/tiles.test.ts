import { expect, it } from 'vitest';
import {
  ASCII,
  drawCells,
  FULL_COLOUR,
  LINUX_CONSOLE,
  listPixels,
  OUTLINES,
} from '../../../../test/support/picture.js';
import { drawTiles, fitTileRow } from './draw-tiles.js';

/** Each tile's own cells, as text. */
function tilesDrawn(count, room, rows, terminal, view = {}) {
  const row = fitTileRow(count, room, rows);
  const tiles = Array.from({ length: count }, (_, index) => ({
    value: index + 1,
    pose: 'standing',
    fallen: 1,
    hasCursor: false,
    ...view,
  }));
  const cells = drawCells(room, rows + 2, terminal, (well) => drawTiles(well, tiles, row));
  return tiles.map(({ value }) =>
    cells.map((line) => line.slice(row.left(value - 1), row.left(value - 1) + row.width)),
  );
}

it.each([FULL_COLOUR, OUTLINES, ASCII, LINUX_CONSOLE])(
  'gives every tile a face of its own at any size, in $repertoire symbols and $colours colours',
  (terminal) => {
    for (const count of [9, 12]) {
      for (let room = 36; room < 170; room += 7) {
        for (const rows of [3, 4, 5, 8, 14]) {
          const faces = tilesDrawn(count, room, rows, terminal).map((tile) => JSON.stringify(tile));
          expect([room, rows, new Set(faces).size]).toEqual([room, rows, count]);
          if (!terminal.halfBlocks) expect(faces.join()).not.toMatch(/[▀▄▌▐▒]/);
        }
      }
    }
  },
);

it('loses at most one column of a tile to one column of room', () => {
  for (let room = 37; room < 220; room++) {
    const lost = fitTileRow(9, room, 20).width - fitTileRow(9, room - 1, 20).width;
    expect(lost >= 0 && lost <= 1).toBe(true);
  }
});

it('tips a tile over, lower and lower, and lets it bounce once', () => {
  const tops = [0, 0.3, 0.45, 0.6, 0.7, 0.85, 1].map((fallen) =>
    listPixels(tilesDrawn(9, 110, 11, FULL_COLOUR, { pose: 'flat', fallen })[0]).findIndex(([colour]) => colour),
  );
  expect(tops.slice(1).map((top, index) => Math.sign(tops[index] - top))).toEqual([-1, -1, -1, -1, 1, -1]);
});
