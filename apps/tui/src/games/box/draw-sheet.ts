import { cut, fit, widthOf } from '../../text/cells.js';
import type { Canvas } from '../../ui/paint/canvas.js';
import type { BoxState } from './state.js';
import { words } from './words.js';

/** A score by digits can run to sixteen figures. The full sheet has them all. */
export const brief = (cell: string): string => (cell.length > 7 ? `${cell[0]}.${cell[1]}e${cell.length - 1}` : cell);

/** A line for each player, with as many of the latest rounds as fit and the total. The headings go on `rail`. */
export function drawSheet(
  rail: Canvas,
  felt: Canvas,
  state: BoxState,
  names: readonly string[],
  seatInView: number,
): void {
  const rounds = words.sheet(state).map((cells) => cells.map(brief));
  const totals = state.scores.map((score) => brief(String(score)));
  const totalWidth = Math.max(5, ...totals.map(widthOf)) + 1;
  const cellWidth = Math.max(3, ...rounds.flat().map(widthOf)) + 1;
  const nameWidth = Math.min(
    Math.max(5, ...names.map(widthOf)),
    felt.width - totalWidth - cellWidth - 2,
    Math.floor(felt.width / 3),
  );
  const fitting = Math.floor((felt.width - 2 - nameWidth - totalWidth) / cellWidth);
  const first = Math.max(0, state.round - fitting);
  const shown = Array.from({ length: Math.min(fitting, state.rules.rounds) }, (_, index) => first + index);
  const line = (cells: readonly string[], total: string): string =>
    cells.map((cell) => fit(cell, cellWidth, 'right')).join('') + fit(total, totalWidth, 'right');

  const heading = { fg: 'ivory', bg: 'wood' } as const;
  rail.text(2, 0, 'Round', heading);
  rail.aligned(
    'right',
    0,
    line(
      shown.map((round) => String(round + 1)),
      'Total',
    ),
    heading,
  );
  const top = (felt.height - names.length) >> 1;
  for (const [seat, name] of names.entries()) {
    const isMarked = state.phase === 'over' ? state.winners.includes(seat) : seat === seatInView;
    const style = { fg: isMarked ? 'gold' : 'feltText', bold: isMarked } as const;
    const y = Math.min(top, 1) + seat;
    felt.text(0, y, `${isMarked ? (state.phase === 'over' ? '*' : '▸') : ' '} ${cut(name, nameWidth)}`, style);
    felt.aligned(
      'right',
      y,
      line(
        shown.map((round) => rounds[round]?.[seat] ?? '·'),
        totals[seat] ?? '',
      ),
      style,
    );
  }
}
