import { sides, tray } from '../../../ui/art/wood.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { isMatch } from '../state.js';
import { drawFelt } from './draw-felt.js';
import { drawLid } from './draw-lid.js';
import { drawTiles, type TileRow, tileRowFor } from './draw-tiles.js';
import { type BoxScene, type BoxView, viewOf } from './view.js';

/** The rail between the tiles and the felt, with the number of each standing tile. */
function drawRail(rail: Canvas, { standing }: BoxView, { width, left }: TileRow): void {
  rail.fill('wood');
  if (!rail.terminal.solid) rail.text(0, 0, '─'.repeat(rail.width), { fg: 'wood' });
  for (const value of width >= 5 ? standing : [])
    rail.part(left(value), 0, width).aligned('centre', 0, ` ${value} `, { fg: 'brass' });
}

/** As rows run short the box gives up, in turn, its size, its frame, its rail and its felt. */
export function drawBox(canvas: Canvas, scene: BoxScene): void {
  const view = viewOf(scene);
  const hasFrame = canvas.height >= 14 && canvas.width - 3 >= 3 * view.tiles.length;
  const inside = hasFrame ? tray(canvas, 'felt') : sides(canvas, 'felt');
  const railRows = Number(inside.height >= 13);
  const rest = inside.height - railRows;
  const tileRows = rest < 8 ? rest - 2 : Math.max(3, Math.min(Math.round(rest * 0.55) - 2, rest - 5));
  const row = tileRowFor(view.tiles.length, inside.width, tileRows);
  const well = inside.part(0, 0, inside.width, rest < 8 ? rest : row.height + 2);
  well.fill('well');
  drawTiles(well, view.tiles, row);
  if (railRows > 0) drawRail(inside.part(0, well.height, inside.width, 1), view, row);
  if (rest >= 8) drawFelt(inside.part(0, well.height + railRows), scene, view);
  if (view.lid > 0) drawLid(isMatch(scene.state.rules) && !scene.hasSheetBeside ? well : inside, view.lid);
}
