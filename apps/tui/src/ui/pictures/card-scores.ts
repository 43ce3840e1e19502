// The scores on a card: a column for each box where they fit across, and otherwise the usual score sheet.

import type { Mark } from '../../core/records/summary.js';
import { widthOf } from '../../text/cells.js';
import { drawNumber } from '../art/lettering.js';
import { layOutSheet, layOutTotals, type ScoreSheet, SHEET_STYLES_ON_FELT } from '../board/score-sheet.js';
import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';
import { drawMarks } from './marks.js';

type MarksByRound = readonly (readonly Mark[])[];

/** One round of someone alone, or the total. */
interface Column {
  readonly heading: string;
  readonly score: string;
  readonly par: string;
  readonly marks: readonly Mark[];
}

const QUIET: Style = { fg: 'feltText' };
const TOTAL = 'Total';
const SMALL_TILE_ROWS = 3;
/** A tile of this size has large digits. */
const LARGE_TILE = { rows: 6, pitch: 12 };
const LABEL_WIDTH = 4;
/** The headings, the scores and par. */
const TABLE_ROWS = 3;
const WIDEST_COLUMN = 14;

function listColumns({ rounds, totals }: ScoreSheet, marks: MarksByRound): Column[] {
  const columns = rounds.map(([score = '', par = ''], round) => ({
    heading: String(round + 1),
    score,
    par,
    marks: marks[round] ?? [],
  }));
  return [...columns, { heading: TOTAL, score: String(totals[0]), par: String(totals[1] ?? ''), marks: [] }];
}

function drawScore(tile: Canvas, score: string, isTotal: boolean): void {
  const middle = Math.floor((tile.height - 1) / 2);
  if (tile.height === 1 || !tile.terminal.solid) {
    tile.aligned('centre', middle, score, { fg: isTotal ? 'gold' : 'ivory', bold: true });
    return;
  }
  tile.fill(isTotal ? 'gold' : 'ivory');
  tile.pixels({ x: 0, y: 2 * tile.height - 1, width: tile.width, height: 1 }, isTotal ? 'goldShade' : 'ivoryShade');
  if (tile.height >= LARGE_TILE.rows && /^\d+$/.test(score))
    drawNumber(tile.part(1, 1, tile.width - 2, tile.height - 2), score, 'ink');
  else tile.aligned('centre', middle, score, { fg: 'ink', bold: true });
}

function chooseTileRows(room: number, pitch: number): number {
  if (room >= 2 * LARGE_TILE.rows && pitch >= LARGE_TILE.pitch) return LARGE_TILE.rows;
  return room >= SMALL_TILE_ROWS ? SMALL_TILE_ROWS : 1;
}

function drawColumns(canvas: Canvas, roundWord: string, columns: readonly Column[], pitch: number): void {
  const hasPar = columns.some(({ par }) => par !== '');
  const mostMarks = Math.max(...columns.map(({ marks }) => marks.length));
  // Marks that touch run together, so they are spaced out if the rows can be spared.
  const spacedRows = Math.ceil(mostMarks / Math.ceil((pitch - 1) / 2));
  const markPitch = canvas.height >= TABLE_ROWS + spacedRows ? 2 : 1;
  const markRows = markPitch === 2 ? spacedRows : Math.ceil(mostMarks / (pitch - 1));
  const otherRows = 1 + (hasPar ? 1 : 0) + markRows;
  const tileRows = canvas.terminal.solid ? chooseTileRows(canvas.height - otherRows, pitch) : 1;
  const gap = canvas.height >= otherRows + tileRows + 4 ? 1 : 0;
  const top = Math.max(0, Math.floor((canvas.height - otherRows - tileRows - gap) / 2));
  const totalWidth = Math.max(pitch - 1, TOTAL.length);
  const left = Math.floor((canvas.width - LABEL_WIDTH - pitch * (columns.length - 1) - totalWidth) / 2);
  const table = canvas.part(left, top);
  const parRow = 1 + tileRows;
  table.text(0, 0, roundWord, QUIET);
  table.text(0, Math.ceil(tileRows / 2), 'You', QUIET);
  if (hasPar) table.text(0, parRow, 'Par', QUIET);
  for (const [index, { heading, score, par, marks }] of columns.entries()) {
    const isTotal = index === columns.length - 1;
    const column = table.part(LABEL_WIDTH + index * pitch, 0, isTotal ? totalWidth : pitch - 1);
    column.aligned('centre', 0, heading, QUIET);
    drawScore(column.part(0, 1, column.width, tileRows), score, isTotal);
    if (hasPar) column.aligned('centre', parRow, par, { fg: 'ivory' });
    drawMarks(column.part(0, parRow + (hasPar ? 1 : 0) + gap), marks, markPitch);
  }
}

const WIDEST_SHEET = 44;
const ROUNDS_FROM_ROWS = 10;

function drawSheet(canvas: Canvas, sheet: ScoreSheet, marks: readonly Mark[]): void {
  const width = Math.min(canvas.width, WIDEST_SHEET);
  const pitch = 2 * marks.length <= width ? 2 : 1;
  const wantedRows = Math.ceil((pitch * marks.length) / width);
  const markRows = wantedRows > 0 && canvas.height >= wantedRows + 4 ? wantedRows + 1 : 0;
  const rows = canvas.height - markRows;
  // The last two or three rounds by themselves would only puzzle, so a low card has just the totals.
  const lines = rows >= ROUNDS_FROM_ROWS ? layOutSheet(sheet, width, rows) : layOutTotals(sheet, width, rows);
  const top = Math.max(0, Math.floor((canvas.height - lines.length - markRows) / 2));
  const area = canvas.part(Math.floor((canvas.width - width) / 2), top, width);
  for (const [y, { text, role }] of lines.entries()) area.text(0, y, text, SHEET_STYLES_ON_FELT[role]);
  if (markRows > 0) drawMarks(area.part(0, lines.length + 1), marks, pitch);
}

export function drawCardScores(canvas: Canvas, sheet: ScoreSheet, marks: MarksByRound, isAlone: boolean): void {
  if (isAlone && sheet.rounds.length > 1) {
    const columns = listColumns(sheet, marks);
    const widest = Math.max(...columns.flatMap(({ score, par }) => [score, par].map(widthOf)));
    const room = canvas.width - LABEL_WIDTH;
    const pitch = Math.min(WIDEST_COLUMN, Math.floor(room / columns.length));
    if (pitch > widest && pitch >= TOTAL.length) {
      drawColumns(canvas, sheet.roundWord, columns, pitch);
      return;
    }
  }
  drawSheet(canvas, sheet, marks.flat());
}
