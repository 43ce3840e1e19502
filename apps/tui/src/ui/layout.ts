export const SMALLEST = { columns: 40, rows: 16 };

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
}

export function layoutFor(columns: number, rows: number): Layout {
  const [across, down] = [Math.max(SMALLEST.columns, columns), Math.max(SMALLEST.rows, rows)];
  const width = across - (across >= 130 ? 4 : 2);
  const [gap, inset] = [Number(down >= 20), Number(across >= 60)];
  return { rows: down, width, height: down - 2 - gap, gap, inset, textWidth: width - 2 * inset };
}

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value));

/** The first row to show of a list that scrolls to keep its focus near the middle. */
export function scrollTop(focus: number, count: number, rows: number): number {
  return clamp(focus - Math.floor(rows / 2), 0, Math.max(0, count - rows));
}

/** For a screen that is one tray over a few lines. Much wider than it is high, it would be mostly bare felt. */
export const trayWidthIn = ({ width, height }: Layout): number => Math.min(width, Math.max(78, height * 4));
