export const SMALLEST = { columns: 40, rows: 16 };

export type Size = 'compact' | 'regular' | 'roomy';

/** The stage: the part of the window between the first line and the last that screens may use. */
export interface Layout {
  readonly size: Size;
  readonly width: number;
  readonly height: number;
  /** Text stands this far in from each side of the stage, and so has `textWidth` columns. */
  readonly inset: number;
  readonly textWidth: number;
}

function stageFor(columns: number, rows: number): Pick<Layout, 'size' | 'width' | 'height'> {
  if (columns >= 110 && rows >= 36) return { size: 'roomy', width: Math.min(columns - 4, 128) & ~1, height: 33 };
  if (columns >= 80 && rows >= 24)
    return { size: 'regular', width: Math.min(columns - 2, 92) & ~1, height: Math.min(rows - 3, 24) };
  return {
    size: 'compact',
    width: Math.max(SMALLEST.columns, Math.min(columns, 70)) - 2,
    height: Math.max(SMALLEST.rows, Math.min(rows, 22)) - 2,
  };
}

export function layoutFor(columns: number, rows: number): Layout {
  const stage = stageFor(columns, rows);
  const inset = stage.size === 'compact' ? 0 : 1;
  return { ...stage, inset, textWidth: stage.width - 2 * inset };
}

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value));

/** The first row to show of a list that scrolls to keep its focus near the middle. */
export function scrollTop(focus: number, count: number, rows: number): number {
  return clamp(focus - Math.floor(rows / 2), 0, Math.max(0, count - rows));
}
