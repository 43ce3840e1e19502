import type { Game, SheetColumn } from '../../core/contract/game.js';
import { range } from '../../core/lists.js';
import { roundWordOf } from '../../core/records/match.js';
import { namesOf } from '../../core/settings/setup.js';
import { widthOf } from '../../text/cells.js';
import { percent } from '../../text/phrases.js';
import { columnWidths, tableRow } from '../../text/report.js';
import type { Tone } from '../../text/rich.js';
import { scrollTop } from '../layout.js';
import type { Scene } from './board.js';

export interface ScoreSheet {
  readonly roundWord: string;
  readonly names: readonly string[];
  /** A row for each round so far, with a cell for each seat that has played it. */
  readonly rounds: readonly (readonly string[])[];
  readonly totals: readonly number[];
  /** After the totals. The last is the first to go when room is short. */
  readonly columns: readonly SheetColumn[];
  /** Whose turn it is or, once the game is over, who won. */
  readonly marked: readonly number[];
  readonly isOver: boolean;
}

export interface SheetLine {
  readonly text: string;
  readonly role: 'heading' | 'entry' | 'marked';
}

export function scoreSheetOf<State, Happening>(
  game: Game<State, Happening>,
  { state, history, setup, chances, par }: Scene<State, Happening>,
): ScoreSheet {
  const need = game.next(state);
  const isOver = need.type === 'over';
  return {
    roundWord: roundWordOf(game, setup),
    names: [...namesOf(setup), ...(par ? ['Par'] : [])],
    rounds: game.words.sheet(history).map((cells, round) => (par ? [...cells, par.cells[round] ?? ''] : cells)),
    totals: [...game.scores(state), ...(par ? [par.total] : [])],
    columns: [
      game.words.standings?.(state) ?? [],
      chances && !isOver ? { heading: 'Win', cells: chances.map((chance) => percent(chance, 0)) } : [],
    ].flat(),
    marked: isOver ? need.winners : [need.seat],
    isOver,
  };
}

/** The first column to the left and the rest to the right, across the whole width. Undefined if they do not fit. */
function spread(rows: readonly (readonly string[])[], width: number): string[] | undefined {
  const [first = 0, ...rest] = columnWidths(rows);
  const spare = width - first - rest.reduce((sum, each) => sum + each + 2, 0);
  const extra = Math.min(4, Math.floor(spare / (rest.length + 1)));
  const widths = [first + spare - extra * rest.length, ...rest.map((each) => each + extra)];
  return spare < 0 ? undefined : rows.map((row) => tableRow(row, widths, `l${'r'.repeat(rest.length)}`));
}

const markOf = ({ marked, isOver }: ScoreSheet, seat: number): string =>
  marked.includes(seat) ? (isOver ? '* ' : '▸ ') : '';

/** Before a seat's first turn is over it has no total, and a 0 would look like a shut box. */
const totalAt = ({ rounds, totals }: ScoreSheet, seat: number): string =>
  rounds[0]?.[seat] ? String(totals[seat]) : '·';

/** A column for each player, and the latest rounds down the page. */
function byRounds(sheet: ScoreSheet, width: number, height: number): SheetLine[] | undefined {
  const { names, rounds } = sheet;
  const from = Math.max(0, rounds.length - (height - 3 - sheet.columns.length));
  const body = rounds
    .slice(from)
    .map((cells, index) => [String(from + index + 1), ...names.map((_, seat) => cells[seat] || '·')]);
  // Every name leaves room for its mark, so that the columns stand still.
  const heads = [sheet.roundWord, ...names.map((name, seat) => markOf(sheet, seat).padEnd(2) + name)];
  const [head, ...rest] =
    spread(
      [
        heads,
        ...body,
        ['Total', ...names.map((_, seat) => totalAt(sheet, seat))],
        ...sheet.columns.map(({ heading, cells }) => [heading, ...cells]),
      ],
      width,
    ) ?? [];
  if (head === undefined) return undefined;
  return [
    { text: head, role: 'heading' },
    { text: '─'.repeat(width), role: 'heading' },
    ...rest.map((text, index): SheetLine => ({ text, role: index === body.length ? 'marked' : 'entry' })),
  ];
}

/** A line for each player, with as many of the latest rounds as fit, or two lines if even the total does not. */
function byPlayers(sheet: ScoreSheet, width: number, height: number): SheetLine[] {
  const { names, rounds, marked } = sheet;
  const labels = names.map((name, seat) => markOf(sheet, seat).padEnd(2) + name);
  const tableOf = (shown: readonly number[], columns: readonly SheetColumn[]): string[][] => [
    ['', ...shown.map((round) => String(round + 1)), 'Total', ...columns.map(({ heading }) => heading)],
    ...labels.map((label, seat) => [
      label,
      ...shown.map((round) => rounds[round]?.[seat] || '·'),
      totalAt(sheet, seat),
      ...columns.map(({ cells }) => cells[seat] ?? ''),
    ]),
  ];
  const most = rounds.length > 1 ? Math.min(rounds.length, width >> 2) : 0;
  const tables = [
    ...range(0, sheet.columns.length).map((count) => tableOf([], sheet.columns.slice(0, count))),
    ...range(1, most).map((count) => tableOf(range(rounds.length - count, rounds.length - 1), sheet.columns)),
  ];
  const [head, ...rows] = tables.map((table) => spread(table, width)).findLast(Boolean) ?? [];
  const entries = labels.map((label, seat) =>
    rows[seat] ? [rows[seat]] : [label, totalAt(sheet, seat).padStart(width)],
  );
  if (entries.flat().some((text) => widthOf(text) > width)) return [];
  const rowsEach = head === undefined ? 2 : 1;
  const isPartial = names.length * rowsEach > height;
  const fitting = Math.floor((height - Number(isPartial)) / rowsEach);
  const top = scrollTop(marked[0] ?? 0, names.length, fitting);
  const lines = entries.map((texts, seat) =>
    texts.map((text): SheetLine => ({ text, role: marked.includes(seat) ? 'marked' : 'entry' })),
  );
  return [
    ...(head !== undefined && height > names.length ? [{ text: head, role: 'heading' } as const] : []),
    ...lines.slice(top, top + fitting).flat(),
    ...(isPartial ? [{ text: `  and ${names.length - fitting} more`, role: 'heading' } as const] : []),
  ];
}

/** As much of a sheet as fits, with no name or figure cut. Empty if not even one player's does. */
export function sheetLines(sheet: ScoreSheet, width: number, height: number): SheetLine[] {
  return (
    (height >= 8 + sheet.columns.length ? byRounds(sheet, width, height) : undefined) ?? byPlayers(sheet, width, height)
  );
}

export const SHEET_TONES: Readonly<Record<SheetLine['role'], Tone>> = {
  heading: 'muted',
  entry: 'plain',
  marked: 'accent',
};
