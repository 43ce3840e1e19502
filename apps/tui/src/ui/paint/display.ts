import { Canvas } from './canvas.js';
import type { Capabilities } from './capabilities.js';
import { Grid, type Pen, PLAIN_PEN, styleOf } from './grid.js';
import { spellStyle } from './palette.js';

const HIDE_CURSOR = '\x1b[?25l';
const RESET = '\x1b[0m';
const ERASE_LINE = '\x1b[2K';
/** A change longer than this might be seen half drawn. */
const LARGE_CHANGE = 1000;

/** Asks the terminal to show a large change all at once. One that does not know the request ignores it. */
function synchronise(output: string): string {
  return output.length > LARGE_CHANGE ? `\x1b[?2026h${output}\x1b[?2026l` : output;
}

const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** Line by line, since some terminals keep a cleared screen in their scrollback. */
function wipe(height: number): string {
  let output = HIDE_CURSOR + RESET;
  for (let y = 0; y < height; y++) output += moveTo(0, y) + ERASE_LINE;
  return output;
}

/** The output that turns one frame into the next. */
function spellChanges(before: Grid, { glyphs, pens, width }: Grid, terminal: Capabilities): string {
  const escapes = new Map<Pen, string>();
  let output = '';
  let currentPen = PLAIN_PEN;
  /** The cell that the terminal's cursor is on, when that is known. */
  let cursor: number | undefined;
  for (let cell = 0; cell < glyphs.length; cell++) {
    const glyph = glyphs[cell] as string;
    const pen = pens[cell] as Pen;
    const isUnchanged = pen === before.pens[cell] && glyph === before.glyphs[cell];
    if (isUnchanged || glyph === '') continue;

    const x = cell % width;
    const y = Math.floor(cell / width);
    if (cell !== cursor) output += moveTo(x, y);
    if (pen !== currentPen) {
      if (!escapes.has(pen)) escapes.set(pen, spellStyle(styleOf(pen), terminal));
      output += escapes.get(pen);
      currentPen = pen;
    }
    // Terminals disagree on how wide emoji are, so both cells are wiped first and the next one is found afresh.
    const isWide = glyphs[cell + 1] === '';
    if (isWide) output += `  ${moveTo(x, y)}`;
    output += glyph;
    cursor = isWide || glyph.length > 1 ? undefined : cell + 1;
  }
  return currentPen === PLAIN_PEN ? output : output + RESET;
}

/** The terminal's screen. It writes only the cells that differ from the last frame. */
export class Display {
  readonly #write: (output: string) => void;
  /** The last frame, with its size and capabilities as one text that is easy to compare. */
  #shown: { readonly grid: Grid; readonly format: string } | undefined;

  constructor(write: (output: string) => void) {
    this.#write = write;
  }

  /** For when something else may have drawn on the screen, or cropped it. */
  forget(): void {
    this.#shown = undefined;
  }

  /** Draws a frame, shows it and gives it. */
  show(width: number, height: number, terminal: Capabilities, draw: (canvas: Canvas) => void): Grid {
    const grid = new Grid(width, height);
    const whole = { x: 0, y: 0, width, height };
    // A Windows console scrolls when its last cell is written, so the last column is never drawn on.
    draw(new Canvas(grid, terminal, whole, { ...whole, width: width - 1 }));

    const format = JSON.stringify([width, height, terminal]);
    const output =
      this.#shown?.format === format
        ? spellChanges(this.#shown.grid, grid, terminal)
        : wipe(height) + spellChanges(new Grid(width, height), grid, terminal);
    this.#shown = { grid, format };
    if (output) this.#write(synchronise(output));
    return grid;
  }
}
