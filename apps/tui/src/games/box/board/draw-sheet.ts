import { cut, fit, widthOf } from '../../../text/cells.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { words } from '../words.js';
import type { BoxScene } from './view.js';

/** A score by digits can run to sixteen figures, so a long one is cut to millions, billions or trillions. The full sheet has them all. */
export function brief(cell: string): string {
  const thousands = Math.min(4, Math.floor((cell.length - 1) / 3));
  return cell.length > 7 ? `${cell.slice(0, -3 * thousands)}${' kMBT'[thousands]}` : cell;
}

/** A line for each player, with as many of the latest rounds as fit and the total. The headings go on `rail`. */
export function drawSheet(rail: Canvas, felt: Canvas, { state, history }: BoxScene, names: readonly string[]): void {
  const rounds = words.sheet(history).map((cells) => cells.map(brief));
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
  const shown = Array.from(
    { length: state.rules.rounds === 1 ? 0 : Math.min(fitting, state.rules.rounds) },
    (_, index) => first + index,
  );
  const line = (cells: readonly string[], total: string): string =>
    cells.map((cell) => fit(cell, cellWidth, 'right')).join('') + fit(total, totalWidth, 'right');

  const heading = { fg: 'ivory', bg: 'wood' } as const;
  rail.text(2, 0, shown.length > 0 ? 'Round' : 'Player', heading);
  rail.aligned(
    'right',
    0,
    line(
      shown.map((round) => String(round + 1)),
      shown.length > 0 ? 'Total' : 'Score',
    ),
    heading,
  );
  const top = (felt.height - names.length) >> 1;
  for (const [seat, name] of names.entries()) {
    const isMarked = state.phase === 'over' ? state.winners.includes(seat) : seat === state.seat;
    const style = { fg: isMarked ? 'gold' : 'feltText', bold: isMarked } as const;
    const y = Math.min(top, 1) + seat;
    felt.text(0, y, `${isMarked ? (state.phase === 'over' ? '*' : '▸') : ' '} ${cut(name, nameWidth)}`, style);
    felt.aligned(
      'right',
      y,
      line(
        shown.map((round) => rounds[round]?.[seat] ?? '·'),
        rounds[0]?.[seat] ? (totals[seat] ?? '') : '·',
      ),
      style,
    );
  }
}
