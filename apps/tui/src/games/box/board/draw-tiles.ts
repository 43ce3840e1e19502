import { CONDENSED, NARROW } from '../../../ui/art/fonts.js';
import { drawBitmap, drawLarge, drawSymbols, pixelsPerRow } from '../../../ui/art/lettering.js';
import { type Bitmap, largestNumeral, numeralOf } from '../../../ui/art/numerals.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { DOTTED, DOUBLE, outline, THIN } from '../../../ui/paint/outline.js';
import type { Colour } from '../../../ui/paint/palette.js';
import type { TileView } from './view.js';

const FACES: Readonly<Record<Exclude<TileView['pose'], 'flat'>, readonly [face: Colour, edge: Colour]>> = {
  standing: ['ivory', 'ivoryShade'],
  quiet: ['dull', 'dullShade'],
  lifted: ['gold', 'goldShade'],
};

export interface TileRow {
  /** Of one tile, in cells. */
  readonly width: number;
  readonly height: number;
  left(value: number): number;
}

/** The largest tiles that fit a row, neither much wider nor much taller than a real one. */
export function tileRowFor(count: number, room: number, rows: number): TileRow {
  const pitch = Math.floor((room + 1) / count);
  const width = Math.min(pitch - (pitch >= 13 ? 2 : 1), 2 * rows - 1);
  const gap = Math.min(Math.floor((room - count * width) / count), width >> 1) || 1;
  const start = (room - count * (width + gap) + gap) >> 1;
  return {
    width,
    height: Math.min(rows, Math.max(3, width + (width >> 3))),
    left: (value) => start + (value - 1) * (width + gap),
  };
}

function numeralOn(tile: Canvas, value: number): Bitmap | undefined {
  const { width, height, terminal } = tile;
  const margin = Math.max(terminal.solid ? 1 : 2, Math.floor(width / 4.5));
  const pixels = terminal.solid ? 2 * height - 3 : (height - 2) * pixelsPerRow(tile);
  const room = { width: width - 2 * margin, height: pixels };
  const roomy = { ...room, height: terminal.solid ? pixels - 2 * Math.floor(height / 5) : pixels };
  // Narrowing by two keeps a numeral in the middle of its tile. Its margins go first, and then that.
  const size = largestNumeral(roomy, 2) ?? largestNumeral(room, 2) ?? largestNumeral(room);
  const widths = terminal.solid && width > 5 ? [width - 2, width - 1] : [width - 2];
  return size && widths.map((room) => numeralOf(String(value), size, room)).find(Boolean);
}

function drawSolid(tile: Canvas, value: number, pose: keyof typeof FACES): void {
  const { width, height } = tile;
  const [face, edge] = FACES[pose];
  const numeral = numeralOn(tile, value);
  tile.fill(face);
  if (height > 3) tile.pixels({ x: 0, y: 2 * height - 1, width, height: 1 }, edge);
  if (numeral) drawBitmap(tile, numeral, 'ink', (2 * height - 1 - numeral.length) >> 1);
  else if (width >= 5 && height >= 5) drawSymbols(tile, String(value), CONDENSED, 'ink');
  else drawLarge(tile, String(value), undefined, 'ink');
}

function drawOutlined(tile: Canvas, value: number, pose: keyof typeof FACES): void {
  const { width, height } = tile;
  const [fg] = FACES[pose];
  if (pose === 'lifted') tile.fill('gold');
  if (width < 4) {
    for (const y of [0, height - 1])
      tile.text(0, y, { standing: '─', quiet: '.', lifted: '═' }[pose].repeat(width), { fg });
    drawLarge(tile, String(value), undefined, fg);
    return;
  }
  outline(tile, { fg, bold: pose === 'lifted' }, { standing: THIN, quiet: DOTTED, lifted: DOUBLE }[pose]);
  const [inside, numeral] = [tile.part(1, 1, width - 2, height - 2), numeralOn(tile, value)];
  if (numeral || width < 5) drawLarge(inside, String(value), numeral, fg);
  else drawSymbols(inside, String(value), NARROW, fg);
}

/** How much of its height a falling tile still shows. It tips slowly, drops, lands, and bounces once. */
function heightLeft(fallen: number): number {
  const LANDS_AT = 0.7;
  return fallen < LANDS_AT
    ? Math.cos((fallen / LANDS_AT) ** 1.6 * (Math.PI / 2))
    : 0.14 * Math.sin(((fallen - LANDS_AT) / (1 - LANDS_AT)) * Math.PI);
}

function drawFlat(slot: Canvas, { value, fallen }: TileView): void {
  const { width, height, terminal } = slot;
  const thickness = height < 5 ? 2 : Math.max(3, height >> 1);
  const face = Math.round(heightLeft(fallen) * (2 * height - thickness));
  const top = 2 * height - thickness - face;
  const isTipping = face > thickness;
  if (!terminal.solid) {
    if (isTipping) outline(slot.part(0, top >> 1), {});
    else slot.text(0, height - 1, '_'.repeat(width), { fg: 'woodDark' });
  } else if (isTipping) {
    // Its wooden top edge comes into view as it leans, and its face is foreshortened.
    const edge = Math.round(thickness * (1 - heightLeft(fallen)));
    const shown = 2 * height - top - edge;
    const numeral = numeralOn(slot, value) ?? [];
    const squashed = Math.round((numeral.length * shown) / (2 * height));
    slot.pixels({ x: 0, y: top, width, height: edge }, 'wood');
    slot.pixels({ x: 0, y: top + edge, width, height: shown }, heightLeft(fallen) > 0.65 ? 'gold' : 'goldShade');
    drawBitmap(slot, numeral, 'ink', top + edge + ((shown - squashed) >> 1), squashed);
  } else {
    slot.pixels({ x: 0, y: top, width, height: thickness }, 'woodDark');
    if (height >= 5) slot.pixels({ x: 0, y: top, width, height: 1 }, 'wood');
  }
  if (fallen === 1 && (terminal.solid || width > 2))
    slot.aligned('centre', height - 1, String(value), { fg: terminal.solid ? 'brass' : 'woodDark' });
}

/** The well has a row above the tiles for them to lift into, and a row below for the cursor. */
export function drawTiles(well: Canvas, tiles: readonly TileView[], { width, height, left }: TileRow): void {
  for (const tile of tiles) {
    const { value, pose } = tile;
    const column = well.part(left(value), 0, width);
    column.clickable({ name: 'click:tile', index: value });
    if (pose === 'flat') drawFlat(column.part(0, 1, width, height), tile);
    else
      (well.terminal.solid ? drawSolid : drawOutlined)(
        column.part(0, pose === 'lifted' ? 0 : 1, width, height),
        value,
        pose,
      );
    if (tile.hasCursor)
      column.aligned('centre', height + 1, '▲'.repeat(width >= 11 ? 4 - (width % 2) : 2 - (width % 2)), {
        fg: 'gold',
        bold: true,
      });
    else if (pose === 'quiet') column.aligned('centre', height + 1, '×', { fg: 'dullShade' });
  }
}
