import type { Valuation } from '../../core/contract/explorer.js';
import type { Game } from '../../core/contract/game.js';
import { decimalsApart, figure } from '../../reports/advice.js';
import { movesRanked, type Rows, rollRows, sideBySideRows, WAYS } from '../../reports/valuation.js';
import { fit, widthOf } from '../../text/cells.js';
import { columnWidths } from '../../text/report.js';
import { layOutColumns } from '../art/columns.js';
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
  readonly pinned: number;
  /** How many columns of theirs are scrolled past. */
  readonly page: number;
}

/** Without their per cent signs, the figures have room to breathe. */
const compact = (rows: Rows): Rows => rows.map((row) => row.map((cell) => cell.replace('%', '')));

/** The rows' names down the left. Gives the rest of the canvas, and how wide each column must be. */
function headed(canvas: Canvas, rows: Rows): { readonly body: Canvas; readonly widths: number[] } {
  const [names = 0, ...widths] = columnWidths(rows);
  for (const [y, [name = '']] of rows.entries()) canvas.text(0, y, name, { fg: 'feltText' });
  return { body: canvas.part(names + 1, 0), widths };
}

/** From zero, and `share` of the way to the top. */
function drawBar(area: Canvas, share: number, colour: Colour): void {
  const { solid } = area.terminal;
  const [width, steps] = [Math.max(1, area.width - 2), area.height * (solid ? 2 : 1)];
  const [x, height] = [(area.width - width) >> 1, Math.max(Number(share > 0), Math.round(share * steps) || 0)];
  if (solid) area.pixels({ x, y: steps - height, width, height }, colour);
  else for (let y = steps - height; y < steps; y++) area.text(x, y, '█'.repeat(width), { fg: colour });
}

/** Every roll with its chance, its best move and what that leaves. A bar is as tall as the figure above it. */
function drawRolls(canvas: Canvas, { game, valuation, at, isFocused }: ValuationView): void {
  const rows = compact(rollRows(game, valuation));
  const { body, widths } = headed(canvas, rows);
  const values = valuation.rolls.map(({ value }) => value);
  for (const { index, area } of layOutColumns(body, widths, at)) {
    const value = values[index] ?? 0;
    const isLit = isFocused && index === at;
    area.clickable({ name: 'click:branch', index });
    if (isLit) area.part(0, 0, area.width, rows.length).fill('gold');
    for (const [y, row] of rows.entries())
      area.aligned('centre', y, row[index + 1] ?? '', {
        fg: isLit ? 'ink' : y === 1 ? 'feltText' : 'ivory',
        bold: y === 0,
      });
    drawBar(area.part(0, rows.length), value / Math.max(...values), isLit ? 'gold' : 'feltText');
  }
}

/** The moves in rank, and under them two side by side. */
function drawMoves(canvas: Canvas, { game, valuation, at, isFocused, pair, pinned, page }: ValuationView): void {
  const { moves, unit } = valuation;
  const decimals = decimalsApart(moves[0]?.value ?? 0, moves[1]?.value ?? 0, unit);
  const chips = moves.map(
    ({ name, value }, rank) =>
      ` ${rank === pinned && moves.length > 2 ? '● ' : ''}${game.words.moveName(name)}  ${figure(value, unit, decimals)} `,
  );
  for (const { index, area } of layOutColumns(canvas.part(0, 0, canvas.width, 1), chips.map(widthOf), at)) {
    const isLit = isFocused && index === at;
    area.clickable({ name: 'click:branch', index });
    area.fill(isLit ? 'gold' : 'feltDark');
    area.aligned('centre', 0, chips[index] ?? '', { fg: isLit ? 'ink' : 'ivory', bold: pair.includes(index) });
  }
  const compared = movesRanked(valuation, pair);
  const all = compact(sideBySideRows(game, valuation, compared));
  const top = canvas.height > all.length + 1 ? 2 : 1;
  const rows = canvas.height - top < all.length ? all.filter(([name]) => name !== WAYS) : all;
  if (rows.length === 0 || rows.length > canvas.height - top) return;
  const { body, widths } = headed(canvas.part(0, top), rows);
  const lines = compared.map((move) => ({ rolls: move.nextRolls(), value: move.value }));
  const most = Math.max(...lines.flatMap(({ rolls, value }) => [value, ...rolls.map((roll) => roll.value)]));
  const firstShown = (widths.length >> 1) + page;
  for (const { index, area } of layOutColumns(body, widths, firstShown % widths.length)) {
    const colourOf = (y: number): Colour =>
      rows[y]?.[0] === WAYS ? 'feltText' : y === rows.length - 1 && lines.length > 1 ? 'coral' : 'ivory';
    for (const [y, row] of rows.entries())
      area.aligned(
        'centre',
        y,
        fit(row[index + 1] ?? '', Math.min(area.width, Math.max(3, widths[index] ?? 0)), 'right'),
        { fg: colourOf(y), bold: y === 0 },
      );
    const half = area.width >> 1;
    for (const [side, { rolls, value }] of area.height - rows.length >= 2 ? lines.entries() : []) {
      const worth = rolls.length > 0 ? (rolls.find(({ name }) => name === rows[0]?.[index + 1])?.value ?? 0) : value;
      drawBar(
        area.part(side * (half - 1), rows.length, half + 1),
        most > 0 ? worth / most : 0,
        side === 0 ? 'ivory' : 'coral',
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
