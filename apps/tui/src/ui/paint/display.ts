import { BLANK, Canvas, type Cell } from './canvas.js';
import type { Capabilities } from './capabilities.js';
import { escapeFor } from './palette.js';

const HIDE_CURSOR = '\x1b[?25l';
const RESET = '\x1b[0m';
const ERASE_LINE = '\x1b[2K';
// Asks the terminal to show a large change all at once. One that does not know the request ignores it.
const synchronised = (output: string): string => (output.length > 1000 ? `\x1b[?2026h${output}\x1b[?2026l` : output);

const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;
const sameStyle = (left: Cell, right: Cell): boolean =>
  left.fg === right.fg && left.bg === right.bg && left.bold === right.bold;

/**
 * The terminal's screen. It writes only the cells that differ from the last frame, which Ink's own output stage cannot
 * do quickly: that parses the escape codes of every cell on every frame.
 */
export class Display {
  readonly #write: (output: string) => void;
  #shown: { readonly rows: Cell[][]; readonly key: string } | undefined;

  constructor(write: (output: string) => void) {
    this.#write = write;
  }

  /** For when something else may have drawn on the screen, or cropped it. */
  forget(): void {
    this.#shown = undefined;
  }

  show(width: number, height: number, terminal: Capabilities, draw: (canvas: Canvas) => void): void {
    const rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
    // A Windows console scrolls when its last cell is written, so the last column is never drawn on.
    draw(new Canvas(rows, terminal, { x: 0, y: 0, width, height }, { x: 0, y: 0, width: width - 1, height }));
    const key = JSON.stringify([width, height, terminal]);
    const before = this.#shown?.key === key ? this.#shown.rows : undefined;
    this.#shown = { rows, key };
    const wipe = before ? '' : HIDE_CURSOR + RESET + rows.map((_, y) => moveTo(0, y) + ERASE_LINE).join('');
    const output = wipe + changes(before, rows, terminal);
    if (output) this.#write(synchronised(output));
  }
}

function changes(before: readonly Cell[][] | undefined, rows: readonly Cell[][], terminal: Capabilities): string {
  let output = '';
  let pen = BLANK;
  for (const [y, row] of rows.entries()) {
    let column = -1;
    for (let x = 0; x < row.length; x++) {
      const cell = row[x] as Cell;
      const old = before?.[y]?.[x] ?? BLANK;
      if (cell === old || cell.glyph === '' || (cell.glyph === old.glyph && sameStyle(cell, old))) continue;
      if (x !== column) output += moveTo(x, y);
      if (!sameStyle(cell, pen)) output += escapeFor(cell, terminal);
      // Terminals disagree on how wide emoji are, so both cells are wiped first and the next one is found afresh.
      const isWide = row[x + 1]?.glyph === '';
      output += isWide ? `  ${moveTo(x, y)}${cell.glyph}` : cell.glyph;
      pen = cell;
      column = isWide || cell.glyph.length > 1 ? -1 : x + 1;
    }
  }
  return sameStyle(pen, BLANK) ? output : output + RESET;
}
