import { daysAfter, daysBetween, weekdayOf } from '../../core/days.js';
import { range } from '../../core/lists.js';
import { streakText } from '../../reports/daily-brief.js';
import { monthText, WEEKDAYS } from '../../text/dates.js';
import { drawNumber } from '../art/lettering.js';
import { drawSides, drawTray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';

export interface Calendar {
  readonly today: string;
  /** Its month is the one that is drawn. */
  readonly chosen: string;
  readonly streak: number;
  wasPlayed(date: string): boolean;
}

function drawDay(cell: Canvas, date: string, { today, chosen, wasPlayed }: Calendar): void {
  const isPlayed = date <= today && wasPlayed(date);
  const { solid, repertoire } = cell.terminal;
  const fill = date === chosen ? 'gold' : isPlayed ? 'ivory' : date <= today ? 'feltDark' : undefined;
  const row = (cell.height - 1) >> 1;
  const style: Style = { fg: fill === 'gold' || (fill === 'ivory' && solid) ? 'ink' : fill ? 'feltText' : 'dull' };
  if (fill && (solid || fill === 'gold')) cell.fill(fill);
  if (solid && cell.height > 1) cell.pixels({ x: 0, y: 2 * cell.height - 1, width: cell.width, height: 1 }, 'felt');
  const mark = isPlayed ? (repertoire === 'ascii' ? '*' : '●') : ' ';
  cell.aligned('centre', row, `${String(Number(date.slice(8))).padStart(2)}${mark}`, {
    ...style,
    bold: date === today,
  });
  // The index counts the days back from today.
  if (date <= today) cell.clickable({ name: 'click:day', index: daysBetween(date, today) });
}

function drawMonth(canvas: Canvas, calendar: Calendar): void {
  const month = calendar.chosen.slice(0, 8);
  const first = `${month}01`;
  const days = range(0, 30)
    .map((day) => daysAfter(first, day))
    .filter((date) => date.startsWith(month));
  const weeks = Math.ceil((weekdayOf(first) + days.length) / 7);
  const rows = Math.max(1, Math.floor((canvas.height - 2) / weeks));
  const pitch = Math.min(Math.floor((canvas.width + 1) / 7), 4 + 2 * rows + 2 * Number(rows > 1));
  const top = Math.max(0, (canvas.height - 2 - rows * weeks) >> 1);
  const grid = canvas.part((canvas.width - 7 * pitch + 1) >> 1, top, 7 * pitch - 1);
  grid.aligned('centre', 0, monthText(first), { fg: 'gold', bold: true });
  for (const [weekday, name] of WEEKDAYS.entries())
    grid.part(weekday * pitch, 1, pitch - 1).aligned('centre', 0, `${name.slice(0, 2)} `, { fg: 'feltText' });
  for (const [index, date] of days.entries()) {
    const place = weekdayOf(first) + index;
    drawDay(grid.part((place % 7) * pitch, 2 + Math.floor(place / 7) * rows, pitch - 1, rows), date, calendar);
  }
}

/** A month on the felt, with the days played as tiles, and the streak beside it if there is room. */
export function drawCalendar(canvas: Canvas, calendar: Calendar): void {
  const felt = (canvas.height >= 10 ? drawTray : drawSides)(canvas, 'felt');
  const side = felt.width >= 52 ? Math.floor(felt.width * 0.27) : 0;
  drawMonth(felt.part(side, 0, felt.width - side - Number(side > 0)), calendar);
  if (side === 0) return;
  const rows = Math.min(felt.height - 3, Math.round(side * 0.35));
  const figure = felt.part(1, (felt.height - rows - 1) >> 1, side - 2);
  drawNumber(figure.part(0, 0, figure.width, rows), String(calendar.streak), 'gold');
  figure.aligned('centre', rows, streakText(calendar.streak).replace(/^\S+ /, ''), { fg: 'feltText' });
}
