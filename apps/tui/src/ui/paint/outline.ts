import type { Canvas } from './canvas.js';
import type { Style } from './palette.js';

export const THIN = '╭╮╰╯─│';
export const DOTTED = '.....:';
export const DOUBLE = '╔╗╚╝═║';

/** A line round the edge of the canvas. `glyphs` are its four corners, then its two sides. */
export function drawOutline(canvas: Canvas, style: Style, glyphs = THIN): void {
  const [topLeft, topRight, bottomLeft, bottomRight, across = '', down = ''] = glyphs;
  const edge = across.repeat(Math.max(0, canvas.width - 2));
  for (let y = 1; y < canvas.height - 1; y++) {
    canvas.text(0, y, down, style);
    canvas.text(canvas.width - 1, y, down, style);
  }
  canvas.text(0, 0, `${topLeft}${edge}${topRight}`, style);
  canvas.text(0, canvas.height - 1, `${bottomLeft}${edge}${bottomRight}`, style);
}
