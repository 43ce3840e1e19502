import { createTiles, scoreOf } from '@boxcars/shut-the-box';
import { namesOf } from '../../../core/play/setup.js';
import { cut } from '../../../text/cells.js';
import { DIE_SIZES, drawDice } from '../../../ui/art/dice.js';
import { type Font, LARGE, SMALL } from '../../../ui/art/fonts.js';
import { drawLettering } from '../../../ui/art/lettering.js';
import { outline, sides, tray } from '../../../ui/art/wood.js';
import type { Size } from '../../../ui/layout.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { isMatch, totalToBeat } from '../state.js';
import { brief, drawSheet } from './draw-sheet.js';
import { drawTiles, tileSpacing } from './draw-tiles.js';
import { type BoxScene, type BoxView, viewOf } from './view.js';

export const HEIGHTS: Readonly<Record<Size, number>> = { compact: 8, regular: 16, roomy: 24 };

const SHAPES = {
  regular: { well: 7, widestTile: 7, figure: 12, font: SMALL },
  roomy: { well: 11, widestTile: 11, figure: 20, font: LARGE },
};

function scoreNow({ state }: BoxScene, { standing }: BoxView): string {
  return brief(String(scoreOf(createTiles(state.rules.tiles, standing), state.rules.scoring)));
}

function drawFigure(canvas: Canvas, label: string, figure: string, font: Font): void {
  const rows = font === LARGE ? 5 : 3;
  const top = (canvas.height - rows - 1) >> 1;
  canvas.aligned('centre', top, label, { fg: 'feltText' });
  if (figure)
    drawLettering(canvas.part(0, top + 1, canvas.width, rows), figure, {
      font: /^\d+$/.test(figure) ? font : undefined,
      colour: 'ivory',
    });
}

function drawLid(opening: Canvas, lowered: number): void {
  const { width, height, terminal } = opening;
  const lid = opening.part(0, Math.round((lowered ** 2 - 1) * height), width, height);
  lid.fill('woodLight');
  if (terminal.solid) for (let y = 5; y < 2 * height; y += 6) lid.pixels({ x: 0, y, width, height: 1 }, 'wood');
  else outline(lid, { fg: 'wood' });
  const [plateWidth, plateHeight, font] =
    height >= 14 ? [34, 6, LARGE] : height >= 7 ? [23, 5, SMALL] : [12, 3, undefined];
  const plate = lid.part((width - plateWidth) >> 1, (height - plateHeight) >> 1, plateWidth, plateHeight);
  if (terminal.solid) {
    plate.fill('gold');
    plate.pixels({ x: 0, y: 2 * plateHeight - 1, width: plateWidth, height: 1 }, 'goldShade');
  }
  drawLettering(plate, 'SHUT', { font, colour: terminal.solid ? 'ink' : 'gold' });
}

function drawCompact(canvas: Canvas, scene: BoxScene, view: BoxView): void {
  const { state, setup } = scene;
  const well = sides(canvas.part(0, 0, canvas.width, 5), 'well');
  const felt = sides(canvas.part(0, 5), 'felt');
  drawTiles(well, view.tiles, 5);
  drawDice(felt, 9, 0, view.dice, 'compact');
  const notes = felt.part(19, 0, felt.width - 20);
  const toBeat = view.seat === state.seat && state.phase !== 'over' ? totalToBeat(state) : undefined;
  const mine = `${cut(namesOf(setup)[state.seat] ?? '', notes.width - 8)} ${brief(String(state.scores[state.seat]))}`;
  const lines = [
    view.total ? `Rolled ${view.total}` : '',
    `Score ${scoreNow(scene, view)}`,
    toBeat ? `To beat ${brief(String(toBeat.total))}` : isMatch(state.rules) ? mine : '',
  ];
  for (const [y, line] of lines.entries())
    notes.text(0, y, line, { fg: y === 0 ? 'ivory' : 'feltText', bold: y === 0 });
  if (view.lid > 0) drawLid(well, view.lid);
}

/** The rail between the tiles and the felt. Alone at the table it has room for the key of each standing tile. */
function drawRail(rail: Canvas, view: BoxView, widestTile: number, isNumbered: boolean): void {
  rail.fill('wood');
  if (!rail.terminal.solid) rail.text(0, 0, '─'.repeat(rail.width), { fg: 'wood' });
  const { width, left } = tileSpacing(view.tiles.length, rail.width, widestTile);
  for (const value of isNumbered ? view.standing : [])
    rail.part(left(value), 0, width).aligned('centre', 0, ` ${value} `, { fg: 'brass' });
}

export function drawBox(canvas: Canvas, scene: BoxScene): void {
  const { state, size, setup } = scene;
  const view = viewOf(scene);
  if (size === 'compact') {
    drawCompact(canvas, scene, view);
    return;
  }
  const shape = SHAPES[size];
  const inCompany = isMatch(state.rules);
  const inside = tray(canvas, 'felt');
  const [well, rail, felt] = [
    inside.part(0, 0, inside.width, shape.well),
    inside.part(0, shape.well, inside.width, 1),
    inside.part(0, shape.well + 1),
  ];
  well.fill('well');
  drawTiles(well, view.tiles, shape.widestTile);
  drawRail(rail, view, shape.widestTile, !inCompany);

  const die = DIE_SIZES[size];
  const diceWidth = 2 * die.width + die.gap;
  drawFigure(felt.part(1, 0, shape.figure), 'Rolled', view.total ? String(view.total) : '', shape.font);
  drawDice(
    felt,
    inCompany ? shape.figure + 2 + (diceWidth >> 1) : felt.width >> 1,
    (felt.height - die.height) >> 1,
    view.dice,
    size,
  );
  if (inCompany) {
    const left = shape.figure + diceWidth + 5;
    const width = Math.min(56, felt.width - left - 1);
    drawSheet(
      rail.part(felt.width - width - 1, 0, width),
      felt.part(felt.width - width - 1, 0, width),
      scene,
      namesOf(setup),
    );
  } else {
    const label = state.rules.scoring === 'sum' && state.phase !== 'over' ? 'Still up' : 'Score';
    drawFigure(felt.part(felt.width - shape.figure - 1, 0, shape.figure), label, scoreNow(scene, view), shape.font);
  }
  if (view.lid > 0) drawLid(inCompany ? well : inside, view.lid);
}
