import { createTiles, scoreOf } from '@boxcars/shut-the-box';
import { widthOf } from '../../../text/cells.js';
import { toPlainLine, wrap } from '../../../text/rich.js';
import { centreIn } from '../../../ui/art/centre.js';
import { type DicePlace, drawDice } from '../../../ui/art/dice.js';
import { type DieSize, fitDice, MEDIUM_DIE, pairWidth } from '../../../ui/art/die.js';
import { drawFigure, type Figure } from '../../../ui/art/figure.js';
import {
  layOutSheet,
  makeScoreSheet,
  type ScoreSheet,
  SHEET_STYLES_ON_FELT,
  type SheetLine,
} from '../../../ui/board/score-sheet.js';
import { clamp } from '../../../ui/layout.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { shutTheBox } from '../game.js';
import { type BoxState, isMatch } from '../state.js';
import type { BoxScene, BoxView } from './view.js';

const FIGURE = { narrowest: 10, lowest: 4, shareOfDie: 0.65 };
const SHEET = { narrowest: 24, widest: 50, extraColumn: 8 };
/** The shares of the felt that the dice may take. */
const DICE_SHARE = { besideSheet: 0.38, betweenFigures: 0.46, alone: 0.9, ofHeight: 0.75, ofTallFelt: 0.5 };
/** A felt this tall and this narrow has the dice above the rest, and not beside it. */
const TALL_FELT = { fromRows: 12, mostColumnsToARow: 3.5 };

/** Whether the felt has the score sheet on it. */
export function showsSheet({ state, hasSheetBeside }: BoxScene): boolean {
  return isMatch(state.rules) && !hasSheetBeside;
}

/** Draws a figure in the middle of its area, smaller than the dice. With no figure, the area stays empty. */
function drawFigureByDice(area: Canvas, figure: Figure | undefined, dice: DieSize): void {
  if (!figure) return;
  const rows = Math.min(area.height, Math.max(FIGURE.lowest, Math.round(dice.height * FIGURE.shareOfDie) + 1));
  drawFigure(area.part(0, centreIn(area.height, rows), area.width, rows), figure);
}

function drawSheetLines(area: Canvas, lines: readonly SheetLine[]): void {
  const top = Math.min(1, centreIn(area.height, lines.length));
  for (const [y, { text, role }] of lines.entries()) area.text(0, top + y, text, SHEET_STYLES_ON_FELT[role]);
}

/** The width that a sheet could come to need, so that the dice keep their place all through a match. */
function foreseeWidth({ names, columns }: ScoreSheet, { rules }: BoxState): number {
  const totalWidth = rules.scoring === 'digits' ? 20 : 9;
  // In company, a column of chances comes once the coach has worked them out.
  const extraColumns = rules.players > 1 ? Math.max(1, columns.length) : columns.length;
  return Math.max(...names.map(widthOf)) + totalWidth + SHEET.extraColumn * extraColumns;
}

// Each of the next three draws what goes beside the dice, and gives the column at the middle of the dice.

/** The sheet on the right and, if there is room, the roll on the left. Undefined if there is no sheet, or no room. */
function drawSheetBeside(felt: Canvas, scene: BoxScene, view: BoxView, dice: DieSize): number | undefined {
  if (!showsSheet(scene)) return undefined;
  const sheet = makeScoreSheet(shutTheBox, scene);
  const margins = 5;
  const room = felt.width - pairWidth(dice) - margins;
  const needed = foreseeWidth(sheet, scene.state);
  const hasFigure = room - FIGURE.narrowest >= Math.max(SHEET.narrowest, needed);
  const figureWidth = hasFigure ? Math.max(FIGURE.narrowest, Math.floor((room - needed) / 3)) : 0;
  const sheetWidth = Math.min(SHEET.widest, room - figureWidth);
  const lines = layOutSheet(sheet, sheetWidth, felt.height);
  if (lines.length === 0) return undefined;

  drawSheetLines(felt.part(felt.width - sheetWidth - 1, 0), lines);
  if (hasFigure) drawFigureByDice(felt.part(1, 0, figureWidth), view.rolled, dice);
  const diceLeft = hasFigure ? figureWidth + 2 : 1;
  return diceLeft + Math.floor(pairWidth(dice) / 2);
}

/** The roll on the left and the score on the right. Undefined if there is no room. */
function drawFiguresBeside(felt: Canvas, { state }: BoxScene, view: BoxView, dice: DieSize): number | undefined {
  const width = Math.floor((felt.width - pairWidth(dice) - 2) / 2);
  const highestScore = scoreOf(createTiles(state.rules.tiles), state.rules.scoring);
  if (width < Math.max(FIGURE.narrowest, String(highestScore).length + 2)) return undefined;
  drawFigureByDice(felt.part(0, 0, width), view.rolled, dice);
  drawFigureByDice(felt.part(felt.width - width, 0, width), view.score, dice);
  return Math.floor(felt.width / 2);
}

/** The roll and the score in ordinary text, which always fits. */
function drawNotesBeside(felt: Canvas, { rolled, score }: BoxView, dice: DieSize): number {
  const notes = felt.part(pairWidth(dice) + 3, centreIn(felt.height, 3));
  if (rolled) notes.text(0, 0, `${rolled.label} ${rolled.value}`, { fg: 'ivory', bold: true });
  if (score) {
    const lines = wrap(`${score.label} ${score.value}`, notes.width);
    for (const [y, line] of lines.entries()) notes.text(0, 1 + y, toPlainLine(line), { fg: 'feltText' });
  }
  return 1 + Math.floor(pairWidth(dice) / 2);
}

function arrangeSideBySide(felt: Canvas, scene: BoxScene, view: BoxView): DicePlace {
  const share = showsSheet(scene) ? DICE_SHARE.besideSheet : DICE_SHARE.betweenFigures;
  const rows = Math.min(felt.height, Math.max(MEDIUM_DIE.height, Math.round(felt.height * DICE_SHARE.ofHeight)));
  const size = fitDice(felt.width * share, rows);
  const centre =
    drawSheetBeside(felt, scene, view, size) ??
    drawFiguresBeside(felt, scene, view, size) ??
    drawNotesBeside(felt, view, size);
  return { centre, top: centreIn(felt.height, size.height), size };
}

/** The dice on top, and under them the sheet or the two figures. */
function arrangeOneAboveAnother(felt: Canvas, scene: BoxScene, view: BoxView): DicePlace {
  const size = fitDice(felt.width * DICE_SHARE.alone, Math.floor(felt.height * DICE_SHARE.ofTallFelt));
  const top = clamp(Math.floor((felt.height - 2 * size.height) / 3), 1, size.height);
  const below = felt.part(0, top + size.height);
  if (showsSheet(scene)) {
    const width = Math.min(SHEET.widest, below.width - 2);
    const lines = layOutSheet(makeScoreSheet(shutTheBox, scene), width, below.height - 1);
    drawSheetLines(below.part(centreIn(below.width, width), 0), lines);
  } else {
    const half = Math.floor(below.width / 2);
    const rows = below.height - 2;
    drawFigureByDice(below.part(0, 1, half, rows), view.rolled, size);
    drawFigureByDice(below.part(half, 1, half, rows), view.score, size);
  }
  return { centre: Math.floor(felt.width / 2), top, size };
}

/** Draws all that shares the felt with the dice, and gives their place. */
function arrange(felt: Canvas, scene: BoxScene, view: BoxView): DicePlace {
  const isTall = felt.height >= TALL_FELT.fromRows && felt.width <= felt.height * TALL_FELT.mostColumnsToARow;
  return isTall ? arrangeOneAboveAnother(felt, scene, view) : arrangeSideBySide(felt, scene, view);
}

/** The dice, with the score sheet or the two figures that matter. The dice come last, since they fly over the rest. */
export function drawFelt(felt: Canvas, scene: BoxScene, view: BoxView): void {
  const place = arrange(felt, scene, view);
  drawDice(felt, place, view.dice);
}
