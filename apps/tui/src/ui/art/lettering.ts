import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { centreIn } from './centre.js';
import { type Font, LARGE, SMALL } from './fonts.js';
import { type Bitmap, fitDigit, makeNumeral, measureBitmap, SMALLEST_NUMERAL } from './numerals.js';

/** The fonts that are made of symbols are this many rows high. */
const SYMBOL_ROWS = 3;

/** How many pixels stand in one row. Without half blocks a pixel is a whole cell. */
export const pixelsPerRow = ({ terminal }: Canvas): number => (terminal.halfBlocks ? 2 : 1);

/** Draws a bitmap across the middle, from the pixel row `top` down, stretched or squashed to `height` pixels. */
export function drawBitmap(canvas: Canvas, bitmap: Bitmap, colour: Colour, top: number, height = bitmap.length): void {
  const left = centreIn(canvas.width, measureBitmap(bitmap));
  for (let y = 0; y < height; y++) {
    const row = bitmap[Math.floor(((y + 0.5) * bitmap.length) / height)] ?? '';
    if (!canvas.terminal.halfBlocks) {
      canvas.text(left, top + y, row.replaceAll('.', ' ').replaceAll('#', '█'), { fg: colour });
      continue;
    }
    for (let x = 0; x < row.length; x++) {
      if (row[x] === '#') canvas.pixel(left + x, top + y, colour);
    }
  }
}

/** Ordinary bold text in the middle of the canvas, for where no larger letters fit. */
export function drawSmall(canvas: Canvas, text: string, colour: Colour): void {
  canvas.aligned('centre', centreIn(canvas.height, 1), text, { fg: colour, bold: true });
}

/** A bitmap in the middle of the canvas, or `lowerBy` pixels under it. Without a bitmap, the text itself. */
export function drawLarge(canvas: Canvas, text: string, bitmap: Bitmap | undefined, colour: Colour, lowerBy = 0): void {
  if (!bitmap) {
    drawSmall(canvas, text, colour);
    return;
  }
  const top = centreIn(canvas.height * pixelsPerRow(canvas), bitmap.length);
  drawBitmap(canvas, bitmap, colour, top + lowerBy);
}

/** The largest numeral that fits this many pixels. One digit is no larger than two would be. */
export function fitNumber(text: string, width: number, height: number): Bitmap | undefined {
  const digits = Math.max(2, text.length);
  // The gap between two digits is a quarter of a digit.
  const digitsAndGaps = digits + (digits - 1) / 4;
  const digitWidth = Math.max(SMALLEST_NUMERAL.width, Math.floor(width / digitsAndGaps));
  const size = fitDigit({ width: digitWidth, height });
  return size && makeNumeral(text, size, width);
}

/** A number, as large as fits. */
export function drawNumber(canvas: Canvas, text: string, colour: Colour): void {
  drawLarge(canvas, text, fitNumber(text, canvas.width, canvas.height * pixelsPerRow(canvas)), colour);
}

function spell(word: string, font: Font): Bitmap {
  const letters = [...word].map((letter) => font[letter]?.split(' ') ?? []);
  const [first = []] = letters;
  return first.map((_, y) => letters.map((letter) => letter[y]).join('.'));
}

function enlarge(bitmap: Bitmap, across: number, down: number): Bitmap {
  const widened = bitmap.map((row) => [...row].map((pixel) => pixel.repeat(across)).join(''));
  return widened.flatMap((row) => new Array(down).fill(row));
}

/** A word at the largest size that fits a canvas. Undefined if none does. */
export function fitWord(canvas: Canvas, word: string): Bitmap | undefined {
  // A pixel that is a whole cell is twice as high as it is wide.
  const pixelShape = 2 / pixelsPerRow(canvas);
  for (const font of [LARGE, SMALL]) {
    const bitmap = spell(word, font);
    const mostAcross = Math.floor(canvas.width / measureBitmap(bitmap));
    const mostDown = Math.floor((canvas.height * pixelsPerRow(canvas)) / bitmap.length);
    const down = Math.min(mostDown, Math.ceil(mostAcross / pixelShape));
    const across = Math.min(mostAcross, down * pixelShape);
    if (down > 0) return enlarge(bitmap, across, down);
  }
  return undefined;
}

/** A number from one of the fonts that are made of symbols. Where the terminal or the font lacks them, plain digits. */
export function drawSymbols(canvas: Canvas, text: string, font: Font, colour: Colour): void {
  const rows = font[text]?.split(' ');
  if (!rows || canvas.terminal.repertoire !== 'full' || canvas.height < SYMBOL_ROWS) {
    drawSmall(canvas, text, colour);
    return;
  }
  for (const [row, symbols] of rows.entries()) {
    const left = centreIn(canvas.width, symbols.length);
    const y = centreIn(canvas.height, SYMBOL_ROWS) + row;
    for (const [x, symbol] of [...symbols].entries()) {
      if (symbol === '█') canvas.pixels({ x: left + x, y: 2 * y, width: 1, height: 2 }, colour);
      else if (symbol !== '.') canvas.text(left + x, y, symbol, { fg: colour });
    }
  }
}
