import { range } from '../../core/lists.js';
import type { Key } from '../input/keys.js';
import { Canvas } from './canvas.js';
import type { Capabilities } from './capabilities.js';
import { Grid, type Pen, styleOf } from './grid.js';
import { escapeFor } from './palette.js';

const HIDE_CURSOR = '\x1b[?25l';
const RESET = '\x1b[0m';
const ERASE_LINE = '\x1b[2K';
// Asks the terminal to show a large change all at once. One that does not know the request ignores it.
const synchronised = (output: string): string => (output.length > 1000 ? `\x1b[?2026h${output}\x1b[?2026l` : output);

const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** The terminal's screen. It writes only the cells that differ from the last frame. */
export class Display {
  readonly #write: (output: string) => void;
  #shown: { readonly grid: Grid; readonly key: string } | undefined;

  constructor(write: (output: string) => void) {
    this.#write = write;
  }

  /** For when something else may have drawn on the screen, or cropped it. */
  forget(): void {
    this.#shown = undefined;
  }

  /** What a click on the frame in view stands for. */
  keyAt(x: number, y: number): Key | undefined {
    return this.#shown?.grid.keyAt(x, y);
  }

  show(width: number, height: number, terminal: Capabilities, draw: (canvas: Canvas) => void): void {
    const grid = new Grid(width, height);
    // A Windows console scrolls when its last cell is written, so the last column is never drawn on.
    draw(new Canvas(grid, terminal, { x: 0, y: 0, width, height }, { x: 0, y: 0, width: width - 1, height }));
    const key = JSON.stringify([width, height, terminal]);
    const before = this.#shown?.key === key ? this.#shown.grid : undefined;
    this.#shown = { grid, key };
    const wipe = before
      ? ''
      : HIDE_CURSOR +
        RESET +
        range(0, height - 1)
          .map((y) => moveTo(0, y) + ERASE_LINE)
          .join('');
    const output = wipe + changes(before ?? new Grid(width, height), grid, terminal);
    if (output) this.#write(synchronised(output));
  }
}

function changes(before: Grid, { glyphs, pens, width }: Grid, terminal: Capabilities): string {
  const escapes = new Map<Pen, string>();
  let output = '';
  let pen = 0;
  let cursor = -1;
  for (let cell = 0; cell < glyphs.length; cell++) {
    const glyph = glyphs[cell] as string;
    const wanted = pens[cell] as Pen;
    if ((wanted === before.pens[cell] && glyph === before.glyphs[cell]) || glyph === '') continue;
    // Terminals disagree on how wide emoji are, so both cells are wiped first and the next one is found afresh.
    const isWide = glyphs[cell + 1] === '';
    const place = cell === cursor && !isWide ? '' : moveTo(cell % width, Math.floor(cell / width));
    if (cell !== cursor) output += place;
    if (wanted !== pen) {
      if (!escapes.has(wanted)) escapes.set(wanted, escapeFor(styleOf(wanted), terminal));
      output += escapes.get(wanted);
    }
    output += isWide ? `  ${place}${glyph}` : glyph;
    pen = wanted;
    cursor = isWide || glyph.length > 1 ? -1 : cell + 1;
  }
  return pen === 0 ? output : output + RESET;
}
