import { sumOf } from '../../core/lists.js';
import type { Canvas } from '../paint/canvas.js';
import { centreIn } from './centre.js';

interface Column {
  readonly index: number;
  readonly area: Canvas;
}

/** The columns from `start` up to, but not including, `end`. */
interface Stretch {
  readonly start: number;
  readonly end: number;
}

const WIDEST_EVEN_COLUMN = 14;

/** The width of these columns, each with a space after it. */
const measure = (widths: readonly number[]): number => sumOf(widths, (width) => width + 1);

/** Grows outwards from one column, to the right and the left in turn, for as long as there is room. */
function chooseStretch(widths: readonly number[], around: number, room: number): Stretch {
  let start = around;
  let end = around + 1;
  while (true) {
    const growsRight = end < widths.length && measure(widths.slice(start, end + 1)) <= room;
    if (growsRight) end++;
    const growsLeft = start > 0 && measure(widths.slice(start - 1, end)) <= room;
    if (growsLeft) start--;
    if (!growsRight && !growsLeft) return { start, end };
  }
}

/** Widens the narrow columns, so that they all come out even where there is room. */
function evenOut(widths: readonly number[], room: number): readonly number[] {
  for (let least = WIDEST_EVEN_COLUMN; least > 0; least--) {
    const widened = widths.map((width) => Math.max(width, least));
    if (measure(widened) <= room) return widened;
  }
  return widths;
}

/** As many whole columns as fit, around the one that must show, with an arrow on each side that has more. */
export function layOutColumns(canvas: Canvas, widths: readonly number[], around: number): Column[] {
  const needsArrows = measure(widths) > canvas.width;
  const room = needsArrows ? canvas.width - 2 : canvas.width;
  const { start, end } = chooseStretch(widths, around, room);
  if (start > 0) canvas.text(0, 0, '◂', { fg: 'gold' });
  if (end < widths.length) canvas.text(canvas.width - 1, 0, '▸', { fg: 'gold' });

  const shown = evenOut(widths.slice(start, end), room);
  const left = centreIn(canvas.width, measure(shown) - 1);
  return shown.map((width, place) => ({
    index: start + place,
    area: canvas.part(left + measure(shown.slice(0, place)), 0, width),
  }));
}
