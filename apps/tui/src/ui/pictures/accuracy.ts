import { percent } from '../../text/phrases.js';
import { drawNumber } from '../art/lettering.js';
import type { Canvas } from '../paint/canvas.js';

/** The figure, as large as suits the room. */
export function drawAccuracy(canvas: Canvas, accuracy: number): void {
  const shown = percent(accuracy, 0);
  const rows = Math.min(canvas.height - (canvas.height >= 9 ? 4 : 2), Math.max(4, Math.round(canvas.width * 0.33)));
  const top = (canvas.height - rows - 2) >> 1;
  canvas.aligned('centre', top, 'Accuracy', { fg: 'feltText' });
  drawNumber(canvas.part(0, top + 1, canvas.width, rows), shown.replace(/\D/g, ''), 'ivory');
  canvas.aligned('centre', top + rows + 1, 'per cent', { fg: 'feltText' });
}
