import { range } from '../../core/lists.js';
import { clamp } from '../layout.js';
import { LARGE, SMALL } from './fonts.js';

/** Rows of pixels, in which # is lit. */
export type Bitmap = readonly string[];

type Point = readonly [x: number, y: number];

/** Each digit's strokes, as corners on a grid 4 wide and 8 high. An o marks a rounded corner. */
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

function distanceToLine([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = clamp(((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1), 0, 1);
  return Math.hypot(x - fromX - along * across, y - fromY - along * down);
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = Math.min(1, distance / (Math.hypot(toX - x, toY - y) || 1));
  return [x + (toX - x) * share, y + (toY - y) * share];
}

const weightAt = (width: number): number => (width >= 5 ? Math.max(2, Math.round(width / 4.2)) : 1);

function stroked(digit: number, width: number, height: number): Bitmap {
  const weight = Math.min(weightAt(width), height >> 2);
  const radius = width < 4 ? 0 : Math.max(1, Math.floor((width - weight) / 4));
  // Strokes lie on whole pixels, so that they are all equally thick.
  const place = (step: string | undefined, steps: number, size: number): number =>
    Math.floor((Number(step) / steps) * (size - weight) + 0.25) + weight / 2;
  const lines = (STROKES[digit] ?? '').split(', ').flatMap((stroke) => {
    const words = stroke.split(' ');
    const corners = words.map(([x, y]): Point => [place(x, 4, width), place(y, 8, height)]);
    const path = corners.flatMap((corner, index) =>
      words[index]?.endsWith('o')
        ? [corners[index - 1], corners[index + 1]].map((next) => towards(corner, next ?? corner, radius))
        : [corner],
    );
    return path.slice(1).map((end, index) => [path[index] ?? end, end] as const);
  });
  const isLit = (x: number, y: number): boolean =>
    lines.some(([from, to]) => distanceToLine([x + 0.5, y + 0.5], from, to) < weight / 2 + (weight > 1 ? 0.05 : 0.01));
  return range(0, height - 1).map((y) =>
    range(0, width - 1)
      .map((x) => (isLit(x, y) ? '#' : '.'))
      .join(''),
  );
}

const made = new Map<string, Bitmap>();

/** The two smallest sizes are set pixel by pixel, and the rest are drawn from strokes. */
function digitAt(digit: string, width: number, height: number): Bitmap {
  const key = `${digit} ${width} ${height}`;
  const font = width === 3 && height === 5 ? SMALL : width === 5 && height === 7 ? LARGE : undefined;
  const bitmap = made.get(key) ?? font?.[digit]?.split(' ') ?? stroked(Number(digit), width, height);
  made.set(key, bitmap);
  return bitmap;
}

/** How high a digit of this width should be, in pixels. */
export const heightFor = (width: number): number => (width < 4 ? 5 : width < 6 ? 7 : Math.round(width * 1.5));

export interface NumeralSize {
  readonly width: number;
  readonly height: number;
}

/** The largest digit that fits a room of pixels. Undefined if none does. */
export function largestNumeral(room: NumeralSize, step = 1): NumeralSize | undefined {
  for (let width = room.width; width >= 3; width -= step)
    if (heightFor(width) <= room.height) return { width, height: heightFor(width) };
  return undefined;
}

/** A number in digits of this size, or narrower ones if it needs them to fit. Undefined if it cannot. */
export function numeralOf(text: string, { width: widest, height }: NumeralSize, room: number): Bitmap | undefined {
  for (let width = widest; width >= 3; width--) {
    // A 1 can shrink to a bare stroke.
    for (const isBare of text.length > 1 ? [false, true] : [false]) {
      const digits = [...text].map((digit) =>
        isBare && digit === '1' ? new Array(height).fill('#'.repeat(weightAt(width))) : digitAt(digit, width, height),
      );
      const rows = range(0, height - 1).map((y) =>
        digits.map((digit) => digit[y]).join('.'.repeat(Math.max(1, width >> 2))),
      );
      if ((rows[0]?.length ?? 0) <= room) return rows;
    }
  }
  return undefined;
}
