import { CONDENSED, type Font, LARGE, NARROW, SMALL } from '../../../ui/art/fonts.js';
import { drawLettering } from '../../../ui/art/lettering.js';
import { DOTTED, DOUBLE, outline, THIN } from '../../../ui/art/wood.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Colour } from '../../../ui/paint/palette.js';
import type { TileView } from './view.js';

const FACES: Readonly<Record<Exclude<TileView['pose'], 'flat'>, readonly [face: Colour, edge: Colour]>> = {
  standing: ['ivory', 'ivoryShade'],
  quiet: ['dull', 'dullShade'],
  lifted: ['gold', 'goldShade'],
};

/** Where the tiles stand along a row. Odd widths come first, since they centre a numeral. */
export function tileSpacing(
  count: number,
  room: number,
  widest: number,
): { width: number; left(value: number): number } {
  const width = [11, 9, 7, 5, 3].find((each) => each <= widest && count * (each + 1) - 1 <= room) ?? 2;
  const gap = count * (width + 2) <= room && width > 2 ? 2 : 1;
  const start = (room - count * (width + gap) + gap) >> 1;
  return { width, left: (value) => start + (value - 1) * (width + gap) };
}

function fontFor({ width, height, terminal }: Canvas, value: number, count: number): Font | undefined {
  if (height < 5) return undefined;
  if (height >= 7 && width >= (count > 9 ? 11 : 9)) return LARGE;
  if (width >= 7) return SMALL;
  if (!terminal.solid) return NARROW;
  return value > 9 ? CONDENSED : SMALL;
}

function drawStanding(tile: Canvas, value: number, pose: keyof typeof FACES, count: number): void {
  const { width, height, terminal } = tile;
  const [face, edge] = FACES[pose];
  const font = fontFor(tile, value, count);
  if (terminal.solid) {
    tile.fill(face);
    if (font) tile.pixels({ x: 0, y: 2 * height - 1, width, height: 1 }, edge);
  } else if (font) {
    if (pose === 'lifted') tile.fill('gold');
    outline(tile, { fg: face, bold: pose === 'lifted' }, pose === 'lifted' ? DOUBLE : pose === 'quiet' ? DOTTED : THIN);
  } else {
    const rule = { standing: '─', quiet: '.', lifted: '═' }[pose].repeat(width);
    if (pose === 'lifted') tile.fill('gold');
    for (const y of [0, height - 1]) tile.text(0, y, rule, { fg: face });
  }
  const inside = font && font !== CONDENSED ? tile.part(1, 0, width - 2) : tile;
  drawLettering(inside, String(value), { font, colour: terminal.solid ? 'ink' : face });
}

function drawFlat(slot: Canvas, { value, fallen }: TileView): void {
  const { width, height, terminal } = slot;
  const rest = height < 5 ? 2 : 3;
  const halfRows = Math.round(rest + (1 - fallen) * (2 * height - rest));
  if (terminal.solid) {
    slot.pixels({ x: 0, y: 2 * height - halfRows, width, height: halfRows }, fallen < 0.5 ? 'goldShade' : 'woodDark');
    if (height >= 5) slot.pixels({ x: 0, y: 2 * height - halfRows, width, height: 1 }, 'wood');
  } else if (fallen < 1) {
    outline(slot.part(0, height - Math.max(2, halfRows >> 1)), {});
  } else {
    slot.text(0, height - 1, '_'.repeat(width), { fg: 'woodDark' });
  }
  if (fallen === 1 && (terminal.solid || width > 2))
    slot.aligned('centre', height - 1, String(value), { fg: terminal.solid ? 'brass' : 'woodDark' });
}

/** The well has a row above the tiles for them to lift into, and a row below for the cursor. */
export function drawTiles(well: Canvas, tiles: readonly TileView[], widest: number): void {
  const { width, left } = tileSpacing(tiles.length, well.width, widest);
  const height = well.height - 2;
  for (const tile of tiles) {
    const x = left(tile.value);
    if (tile.pose === 'flat') drawFlat(well.part(x, 1, width, height), tile);
    else drawStanding(well.part(x, tile.pose === 'lifted' ? 0 : 1, width, height), tile.value, tile.pose, tiles.length);
    const under = well.part(x, well.height - 1, width, 1);
    if (tile.hasCursor) under.aligned('centre', 0, width === 2 ? '▲▲' : '▲', { fg: 'gold', bold: true });
    else if (tile.pose === 'quiet') under.aligned('centre', 0, '×', { fg: 'dullShade' });
  }
}
