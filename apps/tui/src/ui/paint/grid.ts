import type { Key } from '../input/keys.js';
import { COLOURS, type Colour, type Style } from './palette.js';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function holds({ x: left, y: top, width, height }: Rect, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/**
 * A style as one number, so that a large window's frame is two flat arrays. The lowest bits hold the number of the
 * foreground colour, the next hold the background's, and one more says bold.
 */
export type Pen = number;

const COLOUR_BITS = 6;
const COLOUR_MASK = (1 << COLOUR_BITS) - 1;
const BOLD_BIT = 1 << (2 * COLOUR_BITS);

/** The number for the terminal's own colour. The palette's are numbered from 1. */
export const NO_COLOUR = 0;
export const PLAIN_PEN: Pen = 0;

const NUMBERS = new Map(COLOURS.map((colour, index) => [colour, index + 1]));

export const numberOf = (colour: Colour | undefined): number => (colour && NUMBERS.get(colour)) ?? NO_COLOUR;
export const makePen = (fg: number, bg: number, bold = false): Pen => fg | (bg << COLOUR_BITS) | (bold ? BOLD_BIT : 0);
export const foregroundOf = (pen: Pen): number => pen & COLOUR_MASK;
export const backgroundOf = (pen: Pen): number => (pen >> COLOUR_BITS) & COLOUR_MASK;

export const styleOf = (pen: Pen): Style => ({
  fg: COLOURS[foregroundOf(pen) - 1],
  bg: COLOURS[backgroundOf(pen) - 1],
  bold: (pen & BOLD_BIT) !== 0,
});

/** A place that can be clicked, and the key that a click there stands for. */
export interface Target {
  readonly area: Rect;
  readonly key: Key;
}

/** One frame: its cells, row after row, and the places that can be clicked. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** Empty for the second half of a wide character. */
  readonly glyphs: string[];
  readonly pens: Uint16Array;
  readonly targets: Target[] = [];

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

  /** The last target that was drawn under this cell. */
  targetAt(x: number, y: number): Target | undefined {
    return this.targets.findLast(({ area }) => holds(area, x, y));
  }

  /** The glyphs in an area, as lines. */
  readText({ x, y: top, width, height }: Rect): string {
    const lines: string[] = [];
    for (let y = top; y < top + height; y++) {
      const start = y * this.width + x;
      lines.push(this.glyphs.slice(start, start + width).join(''));
    }
    return lines.join('\n');
  }
}
