import { percent } from '../../text/phrases.js';
import { centreIn } from '../art/centre.js';
import { drawLarge, pixelsPerRow } from '../art/lettering.js';
import { type Bitmap, fitDigit, makeNumeral, measureBitmap } from '../art/numerals.js';
import type { Canvas } from '../paint/canvas.js';

/** A per cent sign in a square of pixels: a slash, with a dot in each of the other two corners. */
function makePerCentSign(side: number): Bitmap {
  const dot = Math.max(1, Math.round(side / 3.5));
  const stroke = Math.max(1, Math.round(side / 5));
  const firstDiagonal = side - 1 - Math.floor(stroke / 2);
  const rows: string[] = [];
  for (let y = 0; y < side; y++) {
    let row = '';
    for (let x = 0; x < side; x++) {
      const isOnSlash = x + y >= firstDiagonal && x + y < firstDiagonal + stroke;
      const isInDot = (x < dot && y < dot) || (x >= side - dot && y >= side - dot);
      row += isOnSlash || isInDot ? '#' : '.';
    }
    rows.push(row);
  }
  return rows;
}

/** The sign stands on the same line as the digits, and is a little lower than they are. */
function addPerCentSign(digits: Bitmap): Bitmap {
  const side = Math.max(5, Math.round(digits.length * 0.66));
  const sign = makePerCentSign(side);
  const gap = '.'.repeat(Math.max(1, Math.round(side / 4)));
  const above = digits.length - side;
  return digits.map((row, y) => row + gap + (sign[y - above] ?? '.'.repeat(side)));
}

/** An arrowhead that points right, as high as `side`. */
function makeMoreThanSign(side: number): Bitmap {
  const stroke = Math.max(1, Math.round(side / 5));
  const reach = Math.floor((side - 1) / 2);
  return Array.from({ length: side }, (_, y) => {
    const indent = Math.min(y, side - 1 - y);
    return '.'.repeat(indent) + '#'.repeat(stroke) + '.'.repeat(reach - indent);
  });
}

/** Puts the > of ">99%" or the < of "<1%" before the digits. Any other figure has none. */
function addBound(digits: Bitmap, shown: string): Bitmap {
  if (!/^[<>]/.test(shown)) return digits;
  const side = Math.max(5, Math.round(digits.length / 2));
  const moreThan = makeMoreThanSign(side);
  const sign = shown.startsWith('>') ? moreThan : moreThan.map((row) => [...row].reverse().join(''));
  const blank = '.'.repeat(measureBitmap(sign));
  const above = centreIn(digits.length, side);
  return digits.map((row, y) => `${sign[y - above] ?? blank}..${row}`);
}

// A digit with its gap, and each sign, take about this many times a digit's own width.
const ROOM_FOR_EACH = 1.3;

/** The figure with its per cent sign, as large as fits. */
export function drawAccuracy(canvas: Canvas, accuracy: number): void {
  const shown = percent(accuracy, 0);
  const digits = shown.replace(/\D/g, '');
  const size = fitDigit({
    width: Math.floor(canvas.width / (ROOM_FOR_EACH * shown.length)),
    height: canvas.height * pixelsPerRow(canvas),
  });
  const numeral = size && makeNumeral(digits, size, canvas.width);
  drawLarge(canvas, shown, numeral && addPerCentSign(addBound(numeral, shown)), 'ivory');
}
