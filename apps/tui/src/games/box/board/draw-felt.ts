import { createTiles, scoreOf } from '@boxcars/shut-the-box';
import { widthOf } from '../../../text/cells.js';
import { textOf, wrap } from '../../../text/rich.js';
import { drawDice } from '../../../ui/art/dice.js';
import { type DieSize, dieSizeFor, pairWidth } from '../../../ui/art/die.js';
import { drawNumber } from '../../../ui/art/lettering.js';
import { type SheetLine, scoreSheetOf, sheetLines } from '../../../ui/board/score-sheet.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Style } from '../../../ui/paint/palette.js';
import { shutTheBox } from '../game.js';
import { type BoxState, isMatch } from '../state.js';
import type { BoxScene, BoxView } from './view.js';

const SHEET_STYLES: Readonly<Record<SheetLine['role'], Style>> = {
  heading: { fg: 'feltText' },
  entry: { fg: 'ivory' },
  marked: { fg: 'gold', bold: true },
};

const FIGURE_WIDTH = 10;

const scoreLabel = ({ rules, phase }: BoxState): string =>
  rules.scoring === 'sum' && phase !== 'over' ? 'Still up' : 'Score';

function drawFigure(canvas: Canvas, label: string, figure: string, tallest: number): void {
  if (!figure) return;
  const rows = Math.min(canvas.height - 1, Math.max(3, Math.round(tallest * 0.6)));
  const top = (canvas.height - rows - 1) >> 1;
  canvas.aligned('centre', top, label, { fg: 'feltText' });
  drawNumber(canvas.part(1, top + 1, canvas.width - 2, rows), figure, 'ivory');
}

/** Each of these gives the column about which the dice lie, or undefined if what it draws does not fit. */
type Arrangement = (felt: Canvas, scene: BoxScene, view: BoxView, size: DieSize) => number | undefined;

const withSheet: Arrangement = (felt, scene, { total }, size) => {
  if (!isMatch(scene.state.rules) || scene.hasSheetBeside) return undefined;
  const sheet = scoreSheetOf(shutTheBox, scene);
  const room = felt.width - pairWidth(size) - 5;
  // By what the sheet could come to need, so that the dice keep their place all through a match.
  const widest =
    Math.max(...sheet.names.map(widthOf)) +
    (scene.state.rules.scoring === 'digits' ? 20 : 9) +
    7 * sheet.columns.length;
  const figure =
    room - FIGURE_WIDTH >= Math.max(24, widest) ? Math.max(FIGURE_WIDTH, Math.floor((room - widest) / 3)) : 0;
  const width = Math.min(50, room - figure);
  const lines = sheetLines(sheet, width, felt.height);
  if (lines.length === 0) return undefined;
  if (figure > 0) drawFigure(felt.part(1, 0, figure), 'Rolled', String(total ?? ''), size.height);
  const top = Math.min(1, (felt.height - lines.length) >> 1);
  for (const [y, { text, role }] of lines.entries())
    felt.text(felt.width - width - 1, top + y, text, SHEET_STYLES[role]);
  return figure + 1 + (pairWidth(size) >> 1) + Number(figure > 0);
};

const withFigures: Arrangement = (felt, { state }, { total, score }, size) => {
  const { tiles, scoring } = state.rules;
  const width = (felt.width - pairWidth(size) - 2) >> 1;
  if (width < Math.max(FIGURE_WIDTH, String(scoreOf(createTiles(tiles), scoring)).length + 2)) return undefined;
  drawFigure(felt.part(0, 0, width), 'Rolled', String(total ?? ''), size.height);
  drawFigure(felt.part(felt.width - width, 0, width), scoreLabel(state), String(score ?? ''), size.height);
  return felt.width >> 1;
};

const withNotes: Arrangement = (felt, { state }, { total, score }, size) => {
  const notes = felt.part(pairWidth(size) + 3, (felt.height - 3) >> 1);
  notes.text(0, 0, total ? `Rolled ${total}` : '', { fg: 'ivory', bold: true });
  for (const [y, line] of wrap(score === undefined ? '' : `${scoreLabel(state)} ${score}`, notes.width).entries())
    notes.text(0, 1 + y, textOf(line).trimEnd(), { fg: 'feltText' });
  return 1 + (pairWidth(size) >> 1);
};

/** The dice, and beside them the score sheet or the two figures that matter. */
export function drawFelt(felt: Canvas, scene: BoxScene, view: BoxView): void {
  const sharesWithSheet = isMatch(scene.state.rules) && !scene.hasSheetBeside;
  const size = dieSizeFor(
    felt.width * (sharesWithSheet ? 0.38 : 0.46),
    Math.max(Math.min(5, felt.height), Math.round(felt.height * 0.75)),
  );
  const centre =
    withSheet(felt, scene, view, size) ??
    withFigures(felt, scene, view, size) ??
    withNotes(felt, scene, view, size) ??
    0;
  drawDice(felt, { centre, top: (felt.height - size.height) >> 1, size }, view.dice);
}
