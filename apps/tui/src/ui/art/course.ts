import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';
import { drawNumber } from './lettering.js';
import { DOTTED, outline, sides, THIN, tray } from './wood.js';

/** How far a person has come in one game. */
export interface Standing {
  /** Every game's title, and which is in view. */
  readonly titles: readonly string[];
  readonly chosen: number;
  /** Whether each lesson is done. */
  readonly lessons: readonly boolean[];
  readonly rating: number;
}

/** The games side by side along a rail, the chosen one lit. Gives the felt below. */
export function drawTabs(canvas: Canvas, titles: readonly string[], chosen: number): Canvas {
  const felt = (canvas.height >= 10 ? tray : sides)(canvas, 'felt');
  const rail = felt.part(0, 0, felt.width, felt.height >= 12 ? 3 : 1);
  const pitch = Math.floor(felt.width / titles.length);
  rail.fill('well');
  for (const [index, title] of titles.entries()) {
    const tab = rail.part(index * pitch, 0, index === titles.length - 1 ? undefined : pitch);
    const isChosen = index === chosen;
    if (isChosen && tab.terminal.solid) tab.fill('felt');
    tab.clickable({ name: 'click:tab', index });
    const label = isChosen ? `▸ ${title}` : title;
    tab.aligned('centre', tab.height >> 1, label, { fg: isChosen ? 'gold' : 'dull', bold: isChosen });
  }
  return felt.part(0, rail.height);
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

export function drawCourse(canvas: Canvas, { titles, chosen, lessons, rating }: Standing): void {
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
