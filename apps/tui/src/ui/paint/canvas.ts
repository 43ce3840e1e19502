import { graphemes, widthOf } from '../../text/cells.js';
import { drawable } from '../../text/repertoire.js';
import { cutPieces, type Rich, spansOf } from '../../text/rich.js';
import { printable } from '../../text/safe.js';
import type { Key } from '../input/keys.js';
import type { Capabilities } from './capabilities.js';
import { backgroundOf, foregroundOf, type Grid, holds, numberOf, penOf, type Rect } from './grid.js';
import { type Colour, type Style, TONES } from './palette.js';

export type Align = 'left' | 'centre' | 'right';

const startFor = (align: Align, room: number, width: number): number =>
  align === 'left' ? 0 : align === 'right' ? room - width : Math.floor((room - width) / 2);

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
    const [x, y] = [Math.max(area.x, clip.x), Math.max(area.y, clip.y)];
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
    const pen = penOf(0, numberOf(bg));
    for (let y = top; y < top + height && width > 0; y++) this.#grid.put(y * this.#grid.width + x, width, ' ', pen);
  }

  /** Gives the column after the text. */
  text(left: number, y: number, text: string, { fg, bg, bold = false }: Style = {}): number {
    const grid = this.#grid;
    const [ink, paper] = [numberOf(fg), numberOf(bg)];
    let x = left;
    for (const glyph of graphemes(drawable(printable(text), this.terminal.repertoire))) {
      const width = glyph < '\x7f' && glyph.length === 1 ? 1 : widthOf(glyph);
      if (width > 0 && this.shows(x, y) && this.shows(x + width - 1, y)) {
        const cell = this.#cellAt(x, y);
        const pen = penOf(ink, paper || backgroundOf(grid.pens[cell] ?? 0), bold);
        grid.put(cell, 1, glyph, pen);
        if (width > 1) grid.put(cell + 1, width - 1, '', pen);
      }
      x += width;
    }
    return x;
  }

  aligned(align: Align, y: number, text: string, style?: Style): void {
    this.text(startFor(align, this.width, widthOf(text)), y, text, style);
  }

  /** A line of toned text, cut to fit. */
  line(y: number, rich: Rich): void {
    let x = 0;
    for (const { text, tone } of cutPieces(spansOf(rich), this.width)) x = this.text(x, y, text, TONES[tone]);
  }

  /** Colours half a cell, which is about square. `halfRow` counts half cells from the top. */
  pixel(x: number, halfRow: number, colour: Colour): void {
    if (!this.shows(x, halfRow >> 1)) return;
    const grid = this.#grid;
    const cell = this.#cellAt(x, halfRow >> 1);
    const [glyph, pen, ink] = [grid.glyphs[cell], grid.pens[cell] ?? 0, numberOf(colour)];
    const isUpper = (halfRow & 1) === 0;
    if (!this.terminal.solid) {
      // With no backgrounds to use, each half is either inked or not.
      const isFull = glyph === '█' || glyph === (isUpper ? '▄' : '▀');
      grid.put(cell, 1, isFull ? '█' : isUpper ? '▀' : '▄', penOf(ink, backgroundOf(pen)));
      return;
    }
    // Many fonts leave a hairline under a full or lower block. A background has none, and the upper block hardly any.
    const upper = isUpper ? ink : glyph === '▀' ? foregroundOf(pen) : backgroundOf(pen);
    const lower = isUpper ? backgroundOf(pen) : ink;
    grid.put(cell, 1, upper === lower ? ' ' : '▀', penOf(upper === lower ? 0 : upper, lower));
  }

  pixels({ x: left, y: top, width, height }: Rect, colour: Colour): void {
    for (let y = top; y < top + height; y++) {
      if (this.terminal.solid && y % 2 === 0 && y + 1 < top + height) this.part(left, y++ / 2, width, 1).fill(colour);
      else for (let x = left; x < left + width; x++) this.pixel(x, y, colour);
    }
  }

  #cellAt(x: number, y: number): number {
    return (this.#area.y + y) * this.#grid.width + this.#area.x + x;
  }
}
