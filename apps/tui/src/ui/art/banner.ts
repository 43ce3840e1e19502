import type { Size } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';
import { DIE_SIZES, drawDice } from './dice.js';
import { type Font, LARGE, SMALL } from './fonts.js';
import { drawLettering, pixelRows } from './lettering.js';
import { sides, tray } from './wood.js';

export const BANNER_HEIGHTS: Readonly<Record<Size, number>> = { compact: 4, regular: 8, roomy: 20 };

function drawTitle(canvas: Canvas, font: Font, scale = 1): void {
  if (canvas.terminal.halfBlocks) {
    drawLettering(canvas, 'BOXCARS', { font, scale, colour: 'gold', ...(font === LARGE && { shadow: 'feltDark' }) });
    return;
  }
  // With no half cells, each pixel takes a whole row.
  const rows = canvas.height >= 7 ? pixelRows('BOXCARS', LARGE) : ['=============', 'B O X C A R S', '============='];
  for (const [y, row] of rows.entries()) {
    const line = row.replace(/./g, (dot) => dot.replace('.', ' ').repeat(scale));
    canvas.aligned('centre', ((canvas.height - rows.length) >> 1) + y, line, { bold: true });
  }
}

/** The name, and the roll that it is named after. */
export function drawBanner(canvas: Canvas, size: Size): void {
  if (size === 'compact') {
    drawTitle(sides(canvas, 'felt'), SMALL);
    return;
  }
  const felt = tray(canvas, 'felt');
  const middle = felt.width >> 1;
  if (size === 'regular') {
    drawTitle(felt.part(middle - 34, 0, 43), LARGE);
    drawDice(felt, middle + 23, 0, { faces: [6, 6] }, size);
  } else {
    drawTitle(felt.part(0, 1, felt.width, 8), LARGE, 2);
    drawDice(felt, middle, felt.height - DIE_SIZES.roomy.height - 1, { faces: [6, 6] }, size);
  }
}
