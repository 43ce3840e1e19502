import { fit, widthOf } from './cells.js';
import { type Rich, toned, wrap } from './rich.js';

export interface Bar {
  readonly label: string;
  readonly size: number;
  readonly note: string;
}

export type Block =
  | { readonly heading: string }
  | { readonly text: Rich }
  /** The first row names the columns. `align` has an l or an r for each. */
  | { readonly table: readonly (readonly string[])[]; readonly align: string }
  | { readonly bars: readonly Bar[] }
  /** Lines that are looked at, and what a screen reader gets in their place. */
  | { readonly picture: readonly Rich[]; readonly spoken: string }
  /** Heights from 0 to 1, with the labels of the top and the bottom. */
  | { readonly chart: readonly number[]; readonly scale: readonly [string, string] };

/** Something to read, the same in a shell and on a screen. A list of blocks is set without gaps. */
export type Report = readonly (Block | readonly Block[])[];

const CHART_ROWS = 5;

/** One cell of a column chart: `height` is from 0 to 1, and row 0 is the top. */
export function chartCell(height: number, row: number, rows: number): string {
  const eighths = Math.round(height * rows * 8) - (rows - 1 - row) * 8;
  return ' ▁▂▃▄▅▆▇█'.charAt(Math.max(row === rows - 1 ? 1 : 0, Math.min(8, eighths)));
}

export function columnWidths(rows: readonly (readonly string[])[]): number[] {
  return (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
}

export function tableRow(row: readonly string[], widths: readonly number[], align: string): string {
  return widths
    .map((width, column) => fit(row[column] ?? '', width, align[column] === 'r' ? 'right' : 'left'))
    .join('  ')
    .trimEnd();
}

function tableLines(rows: readonly (readonly string[])[], align: string, width: number): Rich[] {
  const [heads = [], ...body] = rows;
  const widths = columnWidths(rows);
  if (widths.reduce((sum, each) => sum + each + 2, -2) <= width) {
    return [toned('muted', tableRow(heads, widths, align)), ...body.map((row) => tableRow(row, widths, align))];
  }
  // Too wide for columns, so each cell carries its own heading and nothing is cut.
  const linesOf = ([first = '', ...rest]: readonly string[]): Rich[] => [
    toned('strong', /^\d/.test(first) ? `${heads[0]} ${first}` : first),
    ...rest.flatMap((cell, column) => (cell ? wrap([toned('muted', `  ${heads[column + 1]} `), cell], width) : [])),
  ];
  return body.flatMap(linesOf);
}

function barLines(bars: readonly Bar[], width: number): Rich[] {
  const [labels = 0, notes = 0] = columnWidths(bars.map(({ label, note }) => [label, note]));
  const room = Math.max(4, Math.min(40, width - labels - notes - 3));
  const longest = Math.max(...bars.map(({ size }) => size)) || 1;
  return bars.map(({ label, size, note }) => [
    `${fit(label, labels, 'right')} `,
    toned('coach', fit('▇'.repeat(Math.round((size / longest) * room)), room)),
    `  ${fit(note, notes, 'right')}`,
  ]);
}

function chartLines(heights: readonly number[], [top, bottom]: readonly [string, string], width: number): Rich[] {
  const margin = Math.max(top.length, bottom.length);
  const room = Math.min(60, width - margin - 1);
  const columns = Math.min(room, heights.length * 3);
  const sampled = Array.from(
    { length: columns },
    (_, column) => heights[Math.floor((column * heights.length) / columns)] ?? 0,
  );
  return Array.from({ length: CHART_ROWS }, (_, row) => [
    toned('muted', `${fit(row === 0 ? top : row === CHART_ROWS - 1 ? bottom : '', margin, 'right')} `),
    toned('coach', sampled.map((height) => chartCell(height, row, CHART_ROWS)).join('')),
  ]);
}

export interface Page {
  readonly width: number;
  /** Tables in a shell are left whole for other programs to read, so they may be wider than the prose. */
  readonly tableWidth?: number;
  /** A screen reader can make nothing of a chart. */
  readonly charts?: boolean;
}

function blockLines(block: Block, { width, tableWidth = width, charts = true }: Page): Rich[] {
  if ('heading' in block) return wrap(toned('accent', block.heading), width);
  if ('text' in block) return wrap(block.text, width);
  if ('table' in block) return tableLines(block.table, block.align, tableWidth);
  if ('picture' in block) return charts ? [...block.picture] : wrap(block.spoken, width);
  if ('chart' in block) return charts ? chartLines(block.chart, block.scale, width) : [];
  return charts ? barLines(block.bars, width) : block.bars.map(({ label, note }) => `${label}: ${note}`);
}

export function layOut(report: Report, page: Page): Rich[] {
  const groups = report.map((group) => [group].flat().flatMap((block) => blockLines(block, page)));
  return groups.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

/** The lines of a table with as many columns as fit, giving them up in this order. */
export function fittingTable(
  rows: readonly (readonly string[])[],
  align: string,
  width: number,
  spare: readonly number[],
): string[] {
  const widths = columnWidths(rows);
  let kept = [...widths.keys()];
  for (const column of spare) {
    if (kept.reduce((sum, each) => sum + (widths[each] ?? 0) + 2, -2) > width)
      kept = kept.filter((each) => each !== column);
  }
  const pick = <Item>(items: ArrayLike<Item>): Item[] => kept.map((column) => items[column] as Item);
  return rows.map((row) => tableRow(pick(row), pick(widths), pick(align).join('')));
}
