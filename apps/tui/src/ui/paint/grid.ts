import type { Key } from '../input/keys.js';
import { COLOURS, type Colour, type Style } from './palette.js';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const holds = ({ x: left, y: top, width, height }: Rect, x: number, y: number): boolean =>
  x >= left && x < left + width && y >= top && y < top + height;

/** A style as one number, so that a large window's frame is two flat arrays. 0 is the terminal's own. */
export type Pen = number;

const NUMBERS = new Map(COLOURS.map((colour, index) => [colour, index + 1]));
const BOLD = 1 << 12;

export const numberOf = (colour: Colour | undefined): number => (colour && NUMBERS.get(colour)) ?? 0;
export const penOf = (fg: number, bg: number, bold = false): Pen => fg | (bg << 6) | (bold ? BOLD : 0);
export const foregroundOf = (pen: Pen): number => pen & 63;
export const backgroundOf = (pen: Pen): number => (pen >> 6) & 63;

export const styleOf = (pen: Pen): Style => ({
  fg: COLOURS[foregroundOf(pen) - 1],
  bg: COLOURS[backgroundOf(pen) - 1],
  bold: pen >= BOLD,
});

/** One frame: its cells, row after row, and the places that can be clicked. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** Empty for the second half of a wide character. */
  readonly glyphs: string[];
  readonly pens: Uint16Array;
  readonly targets: { readonly area: Rect; readonly key: Key }[] = [];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.glyphs = new Array(width * height).fill(' ');
    this.pens = new Uint16Array(width * height);
  }

  /** Sets a run of cells in one row. */
  put(from: number, count: number, glyph: string, pen: Pen): void {
    const { glyphs, pens } = this;
    // Covering half of a wide character removes the other half.
    if (glyphs[from] === '' && glyph !== '') glyphs[from - 1] = ' ';
    if (glyphs[from + count] === '') glyphs[from + count] = ' ';
    for (let cell = from; cell < from + count; cell++) {
      glyphs[cell] = glyph;
      pens[cell] = pen;
    }
  }

  /** What a click here stands for: the last thing that was drawn under it. */
  keyAt(x: number, y: number): Key | undefined {
    return this.targets.findLast(({ area }) => holds(area, x, y))?.key;
  }
}
