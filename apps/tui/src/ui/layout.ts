import type { Size } from './terminal.js';

export const SMALLEST: Size = { columns: 40, rows: 16 };

/** How many cells one part of a screen has. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The stage: the part of the window between the first line and the last. It follows the window cell for cell. */
export interface Layout {
  readonly rows: number;
  readonly width: number;
  /** Below the gap under the first line. */
  readonly height: number;
  /** The free row that parts one thing from the next, which a low window does without. */
  readonly gap: number;
  /** Text stands this far in from each side of the stage, and so has `textWidth` columns. */
  readonly inset: number;
  readonly textWidth: number;
  /** The height of a button, of a row that can be picked, and of the last line. A finger needs more than one. */
  readonly rowHeight: number;
}

export function isLargeEnough({ columns, rows }: Size): boolean {
  return columns >= SMALLEST.columns && rows >= SMALLEST.rows;
}

const FIRST_LINE = 1;
const ROWS_FOR_GAPS = 20;
const COLUMNS_FOR_INSET = 60;
const COLUMNS_FOR_WIDE_MARGIN = 130;

/** On a phone three rows are about as high as a fingertip. A low window cannot spare that many. */
function chooseRowHeight(rows: number, isTouch: boolean): number {
  if (!isTouch || rows < 24) return 1;
  return rows < 36 ? 2 : 3;
}

/** A window that is too small is laid out as the smallest, so that its screens can wait unchanged. */
export function makeLayout(windowColumns: number, windowRows: number, isTouch = false): Layout {
  const columns = Math.max(SMALLEST.columns, windowColumns);
  const rows = Math.max(SMALLEST.rows, windowRows);
  const margin = columns >= COLUMNS_FOR_WIDE_MARGIN ? 2 : 1;
  const width = columns - 2 * margin;
  const gap = rows >= ROWS_FOR_GAPS ? 1 : 0;
  const inset = columns >= COLUMNS_FOR_INSET ? 1 : 0;
  const rowHeight = chooseRowHeight(rows, isTouch);
  const height = rows - FIRST_LINE - gap - rowHeight;
  return { rows, width, height, gap, inset, textWidth: width - 2 * inset, rowHeight };
}

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value));

/** The first row to show of a list that scrolls to keep its focus near the middle. */
export function scrollTop(focus: number, count: number, rows: number): number {
  return clamp(focus - Math.floor(rows / 2), 0, Math.max(0, count - rows));
}

/** For a screen that is one tray over a few lines. Much wider than it is high, it would be mostly bare felt. */
export const chooseTrayWidth = ({ width, height }: Layout): number => Math.min(width, Math.max(78, height * 4));
