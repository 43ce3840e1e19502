import type { Canvas } from '../paint/canvas.js';
import { drawOutline } from '../paint/outline.js';
import type { Colour } from '../paint/palette.js';

/** A wooden frame lit from above, lined with a colour. Gives the inside. */
export function drawTray(canvas: Canvas, lining: Colour): Canvas {
  const { width, height } = canvas;
  const inside = canvas.part(2, 1, width - 4, height - 2);
  if (!canvas.terminal.solid) {
    drawOutline(canvas, { fg: 'wood' });
    return inside;
  }
  canvas.fill('wood');
  canvas.pixels({ x: 0, y: 0, width, height: 1 }, 'woodLight');
  canvas.pixels({ x: 0, y: 2 * height - 1, width, height: 1 }, 'woodDark');
  inside.fill(lining);
  return inside;
}

/** A small window has no rows to spare for a frame, so it gets only the sides. Gives the inside. */
export function drawSides(canvas: Canvas, lining: Colour): Canvas {
  const inside = canvas.part(1, 0, canvas.width - 2);
  canvas.fill('wood');
  inside.fill(lining);
  if (canvas.terminal.solid) return inside;
  for (let y = 0; y < canvas.height; y++) {
    canvas.text(0, y, '│', { fg: 'wood' });
    canvas.text(canvas.width - 1, y, '│', { fg: 'wood' });
  }
  return inside;
}
