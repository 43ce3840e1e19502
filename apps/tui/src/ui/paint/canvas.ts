import { graphemes, widthOf } from '../../text/cells.js';
import { drawable } from '../../text/repertoire.js';
import { cutPieces, type Rich, richWidth, spansOf } from '../../text/rich.js';
import { printable } from '../../text/safe.js';
import type { Capabilities } from './capabilities.js';
import { type Colour, type Style, TONES } from './palette.js';

export interface Cell extends Style {
  /** Empty for the second half of a wide character. */
  readonly glyph: string;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Align = 'left' | 'centre' | 'right';

export const BLANK: Cell = { glyph: ' ', fg: undefined, bg: undefined, bold: false };

const startFor = (align: Align, room: number, width: number): number =>
  align === 'left' ? 0 : align === 'right' ? room - width : Math.floor((room - width) / 2);

/** Many fonts leave a hairline under a full or lower block. A background has none, and the upper block hardly any. */
function recoloured({ glyph, fg, bg }: Cell, half: number, colour: Colour): Cell {
  const [upper, lower] = half === 0 ? [colour, bg] : [glyph === '▀' ? fg : bg, colour];
  return upper === lower ? { ...BLANK, bg: upper } : { ...BLANK, glyph: '▀', fg: upper, bg: lower };
}

/** With no backgrounds to use, each half is either inked or not. */
function inked(cell: Cell, half: number, fg: Colour): Cell {
  const [own, other] = half === 0 ? ['▀', '▄'] : ['▄', '▀'];
  return { ...cell, fg, glyph: cell.glyph === other || cell.glyph === '█' ? '█' : own };
}

/** A rectangle of the screen to draw on. Whatever falls outside it is dropped, and all text is made safe here. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly terminal: Capabilities;
  readonly #rows: Cell[][];
  readonly #area: Rect;
  readonly #clip: Rect;

  constructor(rows: Cell[][], terminal: Capabilities, area: Rect, clip: Rect = area) {
    this.#rows = rows;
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
    return new Canvas(this.#rows, this.terminal, area, { x, y, width: right - x, height: bottom - y });
  }

  fill(bg?: Colour): void {
    const cell: Cell = { ...BLANK, bg };
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.#put(x, y, cell);
  }

  /** Gives the column after the text. */
  text(left: number, y: number, text: string, { fg, bg, bold = false }: Style = {}): number {
    let x = left;
    for (const glyph of graphemes(drawable(printable(text), this.terminal.repertoire))) {
      const width = widthOf(glyph);
      const under = this.#at(x, y);
      if (width > 0 && under && this.#at(x + width - 1, y)) {
        const cell = { glyph, fg, bg: bg ?? under.bg, bold };
        this.#put(x, y, cell);
        for (let extra = 1; extra < width; extra++) this.#put(x + extra, y, { ...cell, glyph: '' });
      }
      x += width;
    }
    return x;
  }

  aligned(align: Align, y: number, text: string, style?: Style): void {
    this.text(startFor(align, this.width, widthOf(text)), y, text, style);
  }

  /** A line of toned text, cut to fit. */
  line(y: number, rich: Rich, align: Align = 'left'): void {
    const spans = cutPieces(spansOf(rich), this.width);
    let x = startFor(align, this.width, richWidth(spans));
    for (const { text, tone } of spans) x = this.text(x, y, text, TONES[tone]);
  }

  /** Colours half a cell, which is about square. `halfRow` counts half cells from the top. */
  pixel(x: number, halfRow: number, colour: Colour): void {
    const y = halfRow >> 1;
    const cell = this.#at(x, y);
    if (!cell) return;
    this.#put(x, y, this.terminal.solid ? recoloured(cell, halfRow & 1, colour) : inked(cell, halfRow & 1, colour));
  }

  pixels({ x: left, y: top, width, height }: Rect, colour: Colour): void {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.pixel(x, y, colour);
  }

  #at(left: number, top: number): Cell | undefined {
    const x = this.#area.x + left;
    const y = this.#area.y + top;
    const clip = this.#clip;
    return x >= clip.x && x < clip.x + clip.width && y >= clip.y && y < clip.y + clip.height
      ? this.#rows[y]?.[x]
      : undefined;
  }

  #put(left: number, top: number, cell: Cell): void {
    const old = this.#at(left, top);
    const row = this.#rows[this.#area.y + top];
    if (!old || !row) return;
    const x = this.#area.x + left;
    // Covering half of a wide character removes the other half.
    if (old.glyph === '' && cell.glyph !== '') row[x - 1] = { ...old, glyph: ' ' };
    if (row[x + 1]?.glyph === '') row[x + 1] = { ...old, glyph: ' ' };
    row[x] = cell;
  }
}
