import { range, sumOf } from '../../core/lists.js';
import type { Canvas } from '../paint/canvas.js';

interface Column {
  readonly index: number;
  readonly area: Canvas;
}

/** As many whole columns as fit, about the one that must show, with an arrow on each side that has more. */
export function columnsOn(canvas: Canvas, widths: readonly number[], around: number): Column[] {
  const needed = (from: number, to: number): number => sumOf(widths.slice(from, to), (width) => width + 1);
  const isWhole = needed(0, widths.length) <= canvas.width;
  const room = canvas.width - (isWhole ? 0 : 2);
  let [from, to] = [around, around + 1];
  for (let hasGrown = true; hasGrown; ) {
    const before = to - from;
    if (to < widths.length && needed(from, to + 1) <= room) to++;
    if (from > 0 && needed(from - 1, to) <= room) from--;
    hasGrown = to - from > before;
  }
  if (from > 0) canvas.text(0, 0, '◂', { fg: 'gold' });
  if (to < widths.length) canvas.text(canvas.width - 1, 0, '▸', { fg: 'gold' });
  // Narrow columns are widened first, so that they come out even where they can.
  const shown = widths.slice(from, to);
  const least = range(1, 14).findLast((width) => sumOf(shown, (each) => Math.max(each, width) + 1) <= room) ?? 0;
  const even = shown.map((width) => Math.max(width, least));
  const left = (canvas.width - sumOf(even, (width) => width + 1) + 1) >> 1;
  return even.map((width, place) => ({
    index: from + place,
    area: canvas.part(left + sumOf(even.slice(0, place), (each) => each + 1), 0, width),
  }));
}
