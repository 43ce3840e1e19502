import type { Size } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';
import { DIE_SIZES, drawDice } from './dice.js';
import { LARGE, SMALL } from './fonts.js';
import { drawLettering } from './lettering.js';
import { sides, tray } from './wood.js';

export const BANNER_HEIGHTS: Readonly<Record<Size, number>> = { compact: 4, regular: 8, roomy: 20 };

/** The name, and the roll that it is named after. */
export function drawBanner(canvas: Canvas, size: Size): void {
  const title = canvas.look.ascii ? 'B O X C A R S' : 'BOXCARS';
  if (size === 'compact') {
    drawLettering(sides(canvas, 'felt'), title, { font: SMALL, colour: 'gold' });
    return;
  }
  const felt = tray(canvas, 'felt');
  const middle = felt.width >> 1;
  const lettering = { font: LARGE, colour: 'gold', shadow: 'feltDark' } as const;
  if (size === 'regular') {
    drawLettering(felt.part(middle - 34, 0, 43), title, lettering);
    drawDice(felt, middle + 23, 0, { faces: [6, 6] }, size);
  } else {
    drawLettering(felt.part(0, 1, felt.width, 8), title, { ...lettering, scale: 2 });
    drawDice(felt, middle, felt.height - DIE_SIZES.roomy.height - 1, { faces: [6, 6] }, size);
  }
}
