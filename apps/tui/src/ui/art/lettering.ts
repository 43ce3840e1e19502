import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { type Font, LARGE, SMALL } from './fonts.js';
import { type Bitmap, largestNumeral, numeralOf } from './numerals.js';

/** Draws a bitmap across the middle, from a half row down, stretched or squashed to a number of half rows. */
export function drawBitmap(canvas: Canvas, bitmap: Bitmap, colour: Colour, top: number, height = bitmap.length): void {
  const left = (canvas.width - (bitmap[0]?.length ?? 0)) >> 1;
  for (let y = 0; y < height; y++) {
    const row = bitmap[Math.floor(((y + 0.5) * bitmap.length) / height)] ?? '';
    for (let x = 0; x < row.length; x++) if (row[x] === '#') canvas.pixel(left + x, top + y, colour);
  }
}

/** How many pixels stand in one row. Without half blocks a pixel is a whole cell. */
export const pixelsPerRow = ({ terminal }: Canvas): number => (terminal.halfBlocks ? 2 : 1);

/** A bitmap in the middle of the canvas or, without one, the text itself. */
export function drawLarge(canvas: Canvas, text: string, bitmap: Bitmap | undefined, colour: Colour, drop = 0): void {
  const top = (canvas.height * pixelsPerRow(canvas) - (bitmap?.length ?? 0)) >> 1;
  if (!bitmap) canvas.aligned('centre', (canvas.height - 1) >> 1, text, { fg: colour, bold: true });
  else if (canvas.terminal.halfBlocks) drawBitmap(canvas, bitmap, colour, top + drop);
  else
    for (const [y, row] of bitmap.entries())
      canvas.aligned('centre', top + y, row.replaceAll('.', ' ').replaceAll('#', '█'), { fg: colour });
}

/** A number, as large as fits. */
export function drawNumber(canvas: Canvas, text: string, colour: Colour): void {
  const size = largestNumeral({
    width: Math.max(3, Math.floor(canvas.width / Math.max(2, text.length))),
    height: canvas.height * pixelsPerRow(canvas),
  });
  drawLarge(canvas, text, size && numeralOf(text, size, canvas.width), colour);
}

/** A word at the largest size that fits a canvas. Undefined if none does. */
export function wordFor(canvas: Canvas, word: string): Bitmap | undefined {
  const room = canvas.height * pixelsPerRow(canvas);
  for (const font of [LARGE, SMALL]) {
    const letters = [...word].map((letter) => font[letter]?.split(' ') ?? []);
    const rows = (letters[0] ?? []).map((_, y) => letters.map((letter) => letter[y]).join('.'));
    const across = Math.floor(canvas.width / (rows[0]?.length ?? 1));
    const down = Math.min(Math.ceil((across * pixelsPerRow(canvas)) / 2), Math.floor(room / rows.length));
    const wide = Math.min(across, (down * 2) / pixelsPerRow(canvas));
    if (down > 0) return rows.flatMap((row) => new Array(down).fill(row.replace(/./g, (pixel) => pixel.repeat(wide))));
  }
  return undefined;
}

/** A digit from one of the fonts that are made of symbols, which need three rows and a font that has them all. */
export function drawSymbols(canvas: Canvas, text: string, font: Font, colour: Colour): void {
  const rows = canvas.terminal.repertoire === 'full' && canvas.height >= 3 ? font[text]?.split(' ') : undefined;
  if (!rows) drawLarge(canvas, text, undefined, colour);
  for (const [row, symbols] of rows?.entries() ?? []) {
    const [left, y] = [(canvas.width - symbols.length) >> 1, ((canvas.height - 3) >> 1) + row];
    for (const [x, symbol] of [...symbols].entries()) {
      if (symbol === '█') canvas.pixels({ x: left + x, y: 2 * y, width: 1, height: 2 }, colour);
      else if (symbol !== '.') canvas.text(left + x, y, symbol, { fg: colour });
    }
  }
}
