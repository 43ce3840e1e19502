// Frames as cells, pixels and text, for tests of what is drawn.
import { Canvas } from '../../src/ui/paint/canvas.js';
import { Grid, styleOf } from '../../src/ui/paint/grid.js';

export const FULL_COLOUR = { colours: 'millions', repertoire: 'full', halfBlocks: true, solid: true };
export const OUTLINES = { colours: 16, repertoire: 'full', halfBlocks: true, solid: false };
export const ASCII = { colours: 'none', repertoire: 'ascii', halfBlocks: false, solid: false };

export const LINUX_CONSOLE = { colours: 16, repertoire: 'linux', halfBlocks: false, solid: false };

export const listCells = ({ width, height, glyphs, pens }) =>
  Array.from({ length: height }, (_, y) =>
    glyphs.slice(y * width, (y + 1) * width).map((glyph, x) => ({ glyph, ...styleOf(pens[y * width + x]) })),
  );

export const listLines = ({ width, height, glyphs }) =>
  Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width).join(''));

export function drawCells(width, height, terminal, draw) {
  const grid = new Grid(width, height);
  draw(new Canvas(grid, terminal, { x: 0, y: 0, width, height }));
  return listCells(grid);
}

/** The colour of each half cell. A glyph that is no block counts as its colour in the upper half. */
export const listPixels = (cells) =>
  cells.flatMap((row) => [
    row.map(({ glyph, fg, bg }) => (' ▄'.includes(glyph) ? bg : fg)),
    row.map(({ glyph, fg, bg }) => ('▄█'.includes(glyph) ? fg : bg)),
  ]);

const SHADES = {
  ink: '#',
  red: '@',
  ivory: '.',
  ivoryShade: ',',
  gold: '*',
  goldShade: ',',
  coral: '%',
  dull: ':',
  dullShade: ';',
  wood: '=',
  woodLight: '=',
  woodDark: '-',
};

const shade = (colour) => SHADES[colour] ?? ' ';

function showUpperHalf({ glyph, fg, bg }) {
  if (glyph === '▀') return shade(fg);
  return glyph === ' ' ? shade(bg) : glyph;
}

/** A picture that a person can read. In colour, each cell is two rows of shades, with its text in the first. */
export function makePicture(cells, { solid }) {
  const rows = [];
  for (const row of cells) {
    if (solid)
      rows.push(
        row.map(showUpperHalf),
        row.map(({ bg }) => shade(bg)),
      );
    else rows.push(row.map(({ glyph }) => glyph));
  }
  return rows.map((row) => `${row.join('').trimEnd()}\n`).join('');
}

/** How many separate patches of a grid pass a test. */
export function countPatches(grid, isPart) {
  const unvisited = grid.map((row) => row.map((each) => isPart(each)));

  function visitPatch(x, y) {
    if (!unvisited[y]?.[x]) return;
    unvisited[y][x] = false;
    visitPatch(x + 1, y);
    visitPatch(x - 1, y);
    visitPatch(x, y + 1);
    visitPatch(x, y - 1);
  }

  let patches = 0;
  for (const [y, row] of unvisited.entries()) {
    for (const x of row.keys()) {
      if (row[x]) patches++;
      visitPatch(x, y);
    }
  }
  return patches;
}
