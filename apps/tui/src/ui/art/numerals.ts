import { range } from '../../core/lists.js';
import { clamp } from '../layout.js';
import { LARGE, SMALL } from './fonts.js';

/** Rows of pixels, in which # is lit. */
export type Bitmap = readonly string[];

/** In pixels. */
export interface NumeralSize {
  readonly width: number;
  readonly height: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/**
 * The strokes of each digit from 0 to 9, with commas between them. A stroke is a list of corners, and a corner is its
 * column and its row on a grid 4 wide and 8 high. An o marks a rounded corner.
 */
const STROKES: readonly string[] = [
  '20 40o 48o 08o 00o 20',
  '02 20 28, 08 48',
  '01 00o 40o 43 07 08 48',
  '00 40o 44o 24, 24 44o 48o 08',
  '00 05o 45, 40 48',
  '40 00 04 44o 48o 08',
  '30 00o 08o 48o 44o 04',
  '00 40 41 16 18',
  '20 40o 44o 04o 00o 20, 24 44o 48o 08o 04o 24',
  '18 48o 40o 00o 04o 44',
];
const GRID = { width: 4, height: 8 };

/** The sizes of the two fonts that are set pixel by pixel. Every other size is drawn from strokes. */
export const SMALLEST_NUMERAL: NumeralSize = { width: 3, height: 5 };
const LARGE_FONT: NumeralSize = { width: 5, height: 7 };

export const measureBitmap = (bitmap: Bitmap): number => bitmap[0]?.length ?? 0;

function measureDistance(point: Point, { from, to }: Segment): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const lengthSquared = across ** 2 + down ** 2 || 1;
  const along = clamp(((point.x - from.x) * across + (point.y - from.y) * down) / lengthSquared, 0, 1);
  return Math.hypot(point.x - from.x - along * across, point.y - from.y - along * down);
}

function stepTowards(from: Point, to: Point, distance: number): Point {
  const share = Math.min(1, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How many pixels thick the strokes of a digit are: about a quarter of its width. */
function chooseWeight(width: number): number {
  return width < LARGE_FONT.width ? 1 : Math.max(2, Math.round(width / 4.2));
}

function traceStroke(stroke: string, { width, height }: NumeralSize, weight: number): Segment[] {
  const radius = width === SMALLEST_NUMERAL.width ? 0 : Math.max(1, Math.floor((width - weight) / 4));
  // Strokes lie on whole pixels, so that they are all equally thick.
  const place = (share: number, size: number): number => Math.floor(share * (size - weight) + 0.25) + weight / 2;
  const corners = stroke.split(' ').map(([column, row, mark]) => ({
    x: place(Number(column) / GRID.width, width),
    y: place(Number(row) / GRID.height, height),
    isRounded: mark === 'o',
  }));

  const path: Point[] = [];
  for (const [index, corner] of corners.entries()) {
    if (corner.isRounded) {
      path.push(stepTowards(corner, corners[index - 1] ?? corner, radius));
      path.push(stepTowards(corner, corners[index + 1] ?? corner, radius));
    } else {
      path.push(corner);
    }
  }
  return path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
}

function strokeDigit(digit: number, size: NumeralSize): Bitmap {
  const weight = Math.min(chooseWeight(size.width), Math.floor(size.height / 4));
  const segments = (STROKES[digit] ?? '').split(', ').flatMap((stroke) => traceStroke(stroke, size, weight));
  // A little over half the weight, so that a pixel on the very edge of a stroke is lit.
  const reach = weight / 2 + (weight > 1 ? 0.05 : 0.01);

  function lightPixel(x: number, y: number): string {
    const centre = { x: x + 0.5, y: y + 0.5 };
    return segments.some((segment) => measureDistance(centre, segment) < reach) ? '#' : '.';
  }

  const columns = range(0, size.width - 1);
  return range(0, size.height - 1).map((y) => columns.map((x) => lightPixel(x, y)).join(''));
}

function findInFont(digit: string, { width, height }: NumeralSize): Bitmap | undefined {
  if (width === SMALLEST_NUMERAL.width && height === SMALLEST_NUMERAL.height) return SMALL[digit]?.split(' ');
  if (width === LARGE_FONT.width && height === LARGE_FONT.height) return LARGE[digit]?.split(' ');
  return undefined;
}

const digitsMade = new Map<string, Bitmap>();

function makeDigit(digit: string, size: NumeralSize): Bitmap {
  const key = `${digit} ${size.width} ${size.height}`;
  const bitmap = digitsMade.get(key) ?? findInFont(digit, size) ?? strokeDigit(Number(digit), size);
  digitsMade.set(key, bitmap);
  return bitmap;
}

/** How high a digit of this width should be, in pixels. */
export function chooseHeight(width: number): number {
  if (width <= SMALLEST_NUMERAL.width) return SMALLEST_NUMERAL.height;
  if (width <= LARGE_FONT.width) return LARGE_FONT.height;
  return Math.round(width * 1.5);
}

/** The largest digit that fits a room of pixels, trying every `step`th width. Undefined if none does. */
export function fitDigit(room: NumeralSize, step = 1): NumeralSize | undefined {
  for (let width = room.width; width >= SMALLEST_NUMERAL.width; width -= step) {
    const height = chooseHeight(width);
    if (height <= room.height) return { width, height };
  }
  return undefined;
}

function joinDigits(digits: readonly Bitmap[], { width, height }: NumeralSize): Bitmap {
  const gap = '.'.repeat(Math.max(1, Math.floor(width / 4)));
  return range(0, height - 1).map((y) => digits.map((digit) => digit[y]).join(gap));
}

/** A number in digits of this size, or in narrower ones if it needs them to fit the room. Undefined if it cannot fit. */
export function makeNumeral(text: string, largest: NumeralSize, room: number): Bitmap | undefined {
  for (let width = largest.width; width >= SMALLEST_NUMERAL.width; width--) {
    const size = { width, height: largest.height };
    const digits = [...text].map((digit) => makeDigit(digit, size));
    const whole = joinDigits(digits, size);
    if (measureBitmap(whole) <= room) return whole;
    if (text.length === 1) continue;

    // Beside another digit, a 1 can shrink to a bare stroke.
    const bareOne: Bitmap = new Array(size.height).fill('#'.repeat(chooseWeight(width)));
    const slimDigits = digits.map((digit, index) => (text[index] === '1' ? bareOne : digit));
    const slim = joinDigits(slimDigits, size);
    if (measureBitmap(slim) <= room) return slim;
  }
  return undefined;
}
