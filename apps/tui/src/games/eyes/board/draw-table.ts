import { namesOf } from '../../../core/settings/setup.js';
import { widthOf } from '../../../text/cells.js';
import { toned } from '../../../text/rich.js';
import { layOutSheet, makeScoreSheet, SHEET_TONES } from '../../../ui/board/score-sheet.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { eyesHaveIt } from '../game.js';
import { drawFelt } from './draw-felt.js';
import { drawRace } from './draw-race.js';
import type { EyesScene } from './view.js';

// How many rows the lanes must leave over, before the board can spare each kind of free row.
const GAP_UNDER_LANES_FROM = 10;
const GAP_ABOVE_LANES_FROM = 13;
const GAP_BETWEEN_LANES_FROM = 19;
/** A lower felt than this has no room for the dice, so the lanes stand alone. */
const LOWEST_FELT = 3;
const MARGINS_FROM_WIDTH = 58;

const SHEET_BESIDE = { fromWidth: 70, narrowest: 25, share: 0.31, gap: 2 };
/** A narrow board has its sheet under the felt, if the two have this many rows between them. */
const SHEET_BELOW = { fromRows: 32, rows: 9 };

/** On a line of the sheet: the mark, one round and the total, with their gaps. */
const WIDTH_BESIDE_NAME = 17;

function drawSheet(area: Canvas, scene: EyesScene): void {
  const lines = layOutSheet(makeScoreSheet(eyesHaveIt, scene), area.width, area.height);
  for (const [y, { text, role }] of lines.entries()) area.line(y, toned(SHEET_TONES[role], text));
}

/** A party's sheet has a line for each player. If their names leave no room for a round, it would only repeat the lanes. */
function isSheetWorthShowing({ setup }: EyesScene, width: number): boolean {
  if (setup.players.length === 2) return true;
  return namesOf(setup).every((name) => widthOf(name) + WIDTH_BESIDE_NAME <= width);
}

/** Draws the lanes along the top, and gives the rest of the canvas. */
function drawLanes(canvas: Canvas, scene: EyesScene): Canvas {
  const { width, height } = canvas;
  const margin = width >= MARGINS_FROM_WIDTH ? 1 : 0;
  const lanes = scene.setup.players.length;
  const above = height - lanes >= GAP_ABOVE_LANES_FROM ? 1 : 0;
  const below = height - lanes >= GAP_UNDER_LANES_FROM ? 1 : 0;
  const spacedRows = 2 * lanes - 1;
  const pitch = height - spacedRows >= GAP_BETWEEN_LANES_FROM ? 2 : 1;
  const laneRows = Math.min(height, (lanes - 1) * pitch + 1);
  drawRace(canvas.part(margin, above, width - 2 * margin, laneRows), scene, pitch);
  return canvas.part(0, above + laneRows + below);
}

/** The lanes, the felt and, where no panel has it and there is room, the score sheet. */
export function drawTable(canvas: Canvas, scene: EyesScene): void {
  const rest = drawLanes(canvas, scene);
  const { width, height } = rest;
  if (height < LOWEST_FELT) return;
  const needsSheet = !scene.hasSheetBeside;
  const sheetWidth = Math.max(SHEET_BESIDE.narrowest, Math.floor(width * SHEET_BESIDE.share));
  if (needsSheet && width >= SHEET_BESIDE.fromWidth && isSheetWorthShowing(scene, sheetWidth)) {
    const sheetLeft = width - sheetWidth - 1;
    drawFelt(rest.part(0, 0, sheetLeft - SHEET_BESIDE.gap), scene);
    drawSheet(rest.part(sheetLeft, 0, sheetWidth), scene);
  } else if (needsSheet && height >= SHEET_BELOW.fromRows) {
    const sheetTop = height - SHEET_BELOW.rows;
    drawFelt(rest.part(0, 0, width, sheetTop - 1), scene);
    drawSheet(rest.part(0, sheetTop), scene);
  } else {
    drawFelt(rest, scene);
  }
}
