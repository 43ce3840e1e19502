import { graphemes, widthOf } from '../../text/cells.js';
import { fitToRepertoire } from '../../text/repertoire.js';
import { cutPieces, type Rich, spansOf } from '../../text/rich.js';
import { printable } from '../../text/safe.js';
import type { Key } from '../input/keys.js';
import type { Capabilities } from './capabilities.js';
import {
  backgroundOf,
  foregroundOf,
  type Grid,
  holds,
  makePen,
  NO_COLOUR,
  numberOf,
  type Pen,
  PLAIN_PEN,
  type Rect,
} from './grid.js';
import { type Colour, type Style, TONES } from './palette.js';

export type Align = 'left' | 'centre' | 'right';

function findStart(align: Align, room: number, width: number): number {
  if (align === 'left') return 0;
  if (align === 'right') return room - width;
  return Math.floor((room - width) / 2);
}

/** Measuring is slow, and nearly every glyph is plain ASCII. */
function measureGlyph(glyph: string): number {
  const isAscii = glyph.length === 1 && glyph <= '~';
  return isAscii ? 1 : widthOf(glyph);
}

/** A rectangle of the screen to draw on. Whatever falls outside it is dropped, and all text is made safe here. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly terminal: Capabilities;
  readonly #grid: Grid;
  readonly #area: Rect;
  readonly #clip: Rect;

  constructor(grid: Grid, terminal: Capabilities, area: Rect, clip: Rect = area) {
    this.#grid = grid;
    this.terminal = terminal;
    this.#area = area;
    this.#clip = clip;
    this.width = area.width;
    this.height = area.height;
  }

  /** A part of this canvas, with its own origin. */
  part(left: number, top: number, width = this.width - left, height = this.height - top): Canvas {
    const area = { x: this.#area.x + left, y: this.#area.y + top, width, height };
    const clip = this.#clip;
    const x = Math.max(area.x, clip.x);
    const y = Math.max(area.y, clip.y);
    const right = Math.min(area.x + width, clip.x + clip.width);
    const bottom = Math.min(area.y + height, clip.y + clip.height);
    return new Canvas(this.#grid, this.terminal, area, { x, y, width: right - x, height: bottom - y });
  }

  shows(x: number, y: number): boolean {
    return holds(this.#clip, this.#area.x + x, this.#area.y + y);
  }

  /** Makes a click on this canvas stand for a key, which then meets the same bindings as any other. */
  clickable(key: Key): void {
    this.#grid.targets.push({ area: this.#clip, key });
  }

  fill(bg?: Colour): void {
    const { x, y: top, width, height } = this.#clip;
    if (width <= 0) return;
    const pen = makePen(NO_COLOUR, numberOf(bg));
    for (let y = top; y < top + height; y++) this.#grid.put(y * this.#grid.width + x, width, ' ', pen);
  }

  /** Gives the column after the text. */
  text(left: number, y: number, text: string, { fg, bg, bold = false }: Style = {}): number {
    const grid = this.#grid;
    const ink = numberOf(fg);
    const paper = numberOf(bg);
    let x = left;
    for (const glyph of graphemes(fitToRepertoire(printable(text), this.terminal.repertoire))) {
      const width = measureGlyph(glyph);
      if (width > 0 && this.shows(x, y) && this.shows(x + width - 1, y)) {
        const cell = this.#cellAt(x, y);
        const pen = makePen(ink, bg ? paper : backgroundOf(this.#penAt(cell)), bold);
        grid.put(cell, 1, glyph, pen);
        if (width > 1) grid.put(cell + 1, width - 1, '', pen);
      }
      x += width;
    }
    return x;
  }

  aligned(align: Align, y: number, text: string, style?: Style): void {
    this.text(findStart(align, this.width, widthOf(text)), y, text, style);
  }

  /** A line of toned text, cut to fit. */
  line(y: number, rich: Rich): void {
    let x = 0;
    for (const { text, tone } of cutPieces(spansOf(rich), this.width)) x = this.text(x, y, text, TONES[tone]);
  }

  /** Colours half a cell, which is about square. `halfRow` counts half cells from the top. */
  pixel(x: number, halfRow: number, colour: Colour): void {
    const y = Math.floor(halfRow / 2);
    if (!this.shows(x, y)) return;
    const cell = this.#cellAt(x, y);
    const isUpper = halfRow % 2 === 0;
    if (this.terminal.solid) this.#fillHalf(cell, isUpper, numberOf(colour));
    else this.#inkHalf(cell, isUpper, numberOf(colour));
  }

  /** Colours a rectangle whose rows are half cells. */
  pixels({ x: left, y: top, width, height }: Rect, colour: Colour): void {
    const bottom = top + height;
    let halfRow = top;
    while (halfRow < bottom) {
      const coversWholeCells = halfRow % 2 === 0 && halfRow + 1 < bottom;
      if (this.terminal.solid && coversWholeCells) {
        this.part(left, halfRow / 2, width, 1).fill(colour);
        halfRow += 2;
      } else {
        for (let x = left; x < left + width; x++) this.pixel(x, halfRow, colour);
        halfRow += 1;
      }
    }
  }

  /** Many fonts leave a hairline under a full or lower block. A background has none, and the upper block hardly any. */
  #fillHalf(cell: number, isUpper: boolean, colour: number): void {
    const pen = this.#penAt(cell);
    const oldUpper = this.#grid.glyphs[cell] === '▀' ? foregroundOf(pen) : backgroundOf(pen);
    const upper = isUpper ? colour : oldUpper;
    const lower = isUpper ? backgroundOf(pen) : colour;
    if (upper === lower) this.#grid.put(cell, 1, ' ', makePen(NO_COLOUR, lower));
    else this.#grid.put(cell, 1, '▀', makePen(upper, lower));
  }

  /** With no backgrounds to use, each half is either inked or not. */
  #inkHalf(cell: number, isUpper: boolean, colour: number): void {
    const thisHalf = isUpper ? '▀' : '▄';
    const otherHalf = isUpper ? '▄' : '▀';
    const oldGlyph = this.#grid.glyphs[cell];
    const isFull = oldGlyph === '█' || oldGlyph === otherHalf;
    this.#grid.put(cell, 1, isFull ? '█' : thisHalf, makePen(colour, backgroundOf(this.#penAt(cell))));
  }

  #penAt(cell: number): Pen {
    return this.#grid.pens[cell] ?? PLAIN_PEN;
  }

  #cellAt(x: number, y: number): number {
    return (this.#area.y + y) * this.#grid.width + this.#area.x + x;
  }
}
