import type { Valuation } from '../../core/contract/explorer.js';
import type { Game } from '../../core/contract/game.js';
import { range, sumOf } from '../../core/lists.js';
import { decimalsApart, figure } from '../../reports/advice.js';
import type { Rows } from '../../reports/valuation.js';
import { movesRanked, rollRows, sideBySideRows } from '../../reports/valuation.js';
import { widthOf } from '../../text/cells.js';
import { columnWidths } from '../../text/report.js';
import { drawParagraphs } from '../art/prose.js';
import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';

export interface ValuationView {
  readonly game: Game;
  readonly valuation: Valuation;
  /** The roll or move in focus, which is lit only while the keys go to it. */
  readonly at: number;
  readonly isFocused: boolean;
  /** The two moves that are side by side, by rank. */
  readonly pair: readonly [number, number];
  /** How many columns of theirs are scrolled past. */
  readonly page: number;
}

interface Column {
  readonly index: number;
  readonly area: Canvas;
}

/** As many whole columns as fit, about the one that must show, with an arrow on each side that has more. */
function columnsOn(canvas: Canvas, widths: readonly number[], around: number): Column[] {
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

/** A per cent sign goes once, after its row's name, which leaves the figures room to breathe. */
const compact = (rows: Rows): Rows =>
  rows.map((row) =>
    row.some((cell) => cell.endsWith('%'))
      ? row.map((cell, index) => (index === 0 ? `${cell} %` : cell.replace('%', '')))
      : row,
  );

/** The rows' names down the left. Gives the rest of the canvas, and how wide each column must be. */
function headed(canvas: Canvas, rows: Rows): { readonly body: Canvas; readonly widths: number[] } {
  const [names = 0, ...widths] = columnWidths(rows);
  for (const [y, [name = '']] of rows.entries()) canvas.text(0, y, name, { fg: 'feltText' });
  return { body: canvas.part(names + 1, 0), widths };
}

function drawBar(area: Canvas, share: number, colour: Colour): void {
  const [width, height] = [
    Math.max(1, area.width - 2),
    Math.max(share > 0 ? 1 : 0, Math.round(share * 2 * area.height)),
  ];
  area.pixels({ x: (area.width - width) >> 1, y: 2 * area.height - height, width, height }, colour);
}

/** Every roll with its chance, its best move and what that leaves. The taller a bar, the better the roll. */
function drawRolls(canvas: Canvas, { game, valuation, at, isFocused }: ValuationView): void {
  const rows = compact(rollRows(game, valuation));
  const { body, widths } = headed(canvas, rows);
  const values = valuation.rolls.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const floor = least > most / 3 ? least - (most - least) / 8 : 0;
  for (const { index, area } of columnsOn(body, widths, at)) {
    const value = values[index] ?? 0;
    const isLit = isFocused && index === at;
    const isGood = valuation.unit === 'chance' ? value >= valuation.value : value <= valuation.value;
    area.clickable({ name: 'click:branch', index });
    if (isLit) area.part(0, 0, area.width, rows.length).fill('gold');
    for (const [y, row] of rows.entries())
      area.aligned('centre', y, row[index + 1] ?? '', {
        fg: isLit ? 'ink' : y === 1 ? 'feltText' : 'ivory',
        bold: y === 0,
      });
    const share = valuation.unit === 'chance' ? (value - floor) / (most - floor) : (most - value) / (most - least);
    drawBar(area.part(0, rows.length), most > least ? share : 0, isGood ? 'gold' : 'coral');
  }
}

/** The moves in rank, and under them two side by side. */
function drawMoves(canvas: Canvas, { game, valuation, at, isFocused, pair, page }: ValuationView): void {
  const { moves, unit } = valuation;
  const decimals = decimalsApart(moves[0]?.value ?? 0, moves[1]?.value ?? 0, unit);
  const chips = moves.map(({ name, value }) => ` ${game.words.moveName(name)}  ${figure(value, unit, decimals)} `);
  for (const { index, area } of columnsOn(canvas.part(0, 0, canvas.width, 1), chips.map(widthOf), at)) {
    const isLit = isFocused && index === at;
    area.clickable({ name: 'click:branch', index });
    area.fill(isLit ? 'gold' : 'feltDark');
    area.aligned('centre', 0, chips[index] ?? '', { fg: isLit ? 'ink' : 'ivory', bold: pair.includes(index) });
  }
  const compared = movesRanked(valuation, pair);
  const all = compact(sideBySideRows(game, valuation, compared));
  const top = canvas.height > all.length + 1 ? 2 : 1;
  const rows = canvas.height - top < all.length ? all.filter(([name]) => name !== 'In 36') : all;
  if (rows.length === 0 || rows.length > canvas.height - top) return;
  const { body, widths } = headed(canvas.part(0, top), rows);
  const lines = compared.map((move) => ({ rolls: move.nextRolls(), value: move.value }));
  const most = Math.max(...lines.flatMap(({ rolls, value }) => [value, ...rolls.map((roll) => roll.value)]));
  const firstShown = (widths.length >> 1) + page;
  for (const { index, area } of columnsOn(body, widths, firstShown % widths.length)) {
    const colourOf = (y: number): Colour =>
      y === 0
        ? 'ivory'
        : rows[y]?.[0] === 'In 36'
          ? 'feltText'
          : y === rows.length - 1 && lines.length > 1
            ? 'coral'
            : 'gold';
    for (const [y, row] of rows.entries())
      area.aligned('centre', y, row[index + 1] ?? '', { fg: colourOf(y), bold: y === 0 });
    const half = area.width >> 1;
    for (const [side, { rolls, value }] of area.height - rows.length >= 2 && unit === 'chance' ? lines.entries() : []) {
      const worth = rolls.length > 0 ? (rolls.find(({ name }) => name === rows[0]?.[index + 1])?.value ?? 0) : value;
      drawBar(
        area.part(side * (half - 1), rows.length, half + 1),
        most > 0 ? worth / most : 0,
        side === 0 ? 'gold' : 'coral',
      );
    }
  }
}

export function drawValuation(felt: Canvas, view: ValuationView): void {
  const { rolls, moves, note, position } = view.valuation;
  const [margin, top] = [Number(felt.width >= 60), Number(felt.height >= 10)];
  const canvas = felt.part(margin, top, felt.width - 2 * margin, felt.height - 2 * top);
  if (moves.length > 0) drawMoves(canvas, view);
  else if (rolls.length > 0) drawRolls(canvas, view);
  else drawParagraphs(felt, [[note ?? position, { fg: 'gold', bold: true }]]);
}
