import { drawNumber } from '../art/lettering.js';
import { drawTabs } from '../art/tabs.js';
import type { Canvas } from '../paint/canvas.js';
import { DOTTED, outline, THIN } from '../paint/outline.js';
import type { Style } from '../paint/palette.js';

/** How far a person has come in one game. */
export interface CourseProgress {
  /** Every game's title, and which is in view. */
  readonly titles: readonly string[];
  readonly chosen: number;
  /** Whether each lesson is done. */
  readonly lessons: readonly boolean[];
  readonly rating: number;
}

/** A tile for each lesson: ivory with a mark once it is done. */
function drawLessonTiles(canvas: Canvas, lessons: readonly boolean[]): void {
  const pitch = Math.min(Math.floor(canvas.width / lessons.length), 2 * canvas.height);
  const width = pitch - 1 - (pitch % 2);
  const left = (canvas.width - pitch * (lessons.length - 1) - width) >> 1;
  for (const [index, isDone] of lessons.entries()) {
    const tile = canvas.part(left + index * pitch, 0, width);
    const style: Style = { fg: isDone && tile.terminal.solid ? 'ink' : 'feltText', bold: isDone };
    if (tile.terminal.solid) tile.fill(isDone ? 'ivory' : 'feltDark');
    else if (width >= 3 && tile.height >= 3) outline(tile, { fg: isDone ? 'ivory' : 'dull' }, isDone ? THIN : DOTTED);
    const row = (tile.height - 1) >> 1;
    if (tile.height >= 8) drawNumber(tile.part(2, 1, width - 4, tile.height - 3), String(index + 1), style.fg ?? 'ink');
    else tile.aligned('centre', row, String(index + 1), style);
    if (isDone) tile.aligned('centre', tile.height >= 8 ? tile.height - 2 : row + 1, '●', style);
  }
}

export function drawCourse(canvas: Canvas, { titles, chosen, lessons, rating }: CourseProgress): void {
  const felt = drawTabs(canvas, titles, chosen);
  const rows = Math.max(2, Math.min(felt.height - 3, Math.round(felt.width / 18)));
  const top = (felt.height - rows - 1 - Number(felt.height > 6)) >> 1;
  const margin = Math.max(1, Math.floor(felt.width / 24));
  const split = Math.round(felt.width * 0.55);
  const [left, right] = [
    felt.part(margin, top, split - 2 * margin),
    felt.part(split, top, felt.width - split - margin),
  ];
  const captionRow = rows + Number(felt.height > 6);
  drawLessonTiles(left.part(0, 0, left.width, rows), lessons);
  left.aligned('centre', captionRow, 'Lessons', { fg: 'feltText' });
  drawNumber(right.part(0, 0, right.width, rows), String(rating), 'gold');
  right.aligned('centre', captionRow, 'Puzzle rating', { fg: 'feltText' });
}
