import { drawDice } from '../art/dice.js';
import { dieSizeFor, pairWidth } from '../art/die.js';
import { drawLarge, wordFor } from '../art/lettering.js';
import { sides, tray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';

const NAME = 'BOXCARS';

function drawTitle(canvas: Canvas): void {
  const bitmap = wordFor(canvas, NAME);
  if (bitmap && canvas.terminal.solid && bitmap.length >= 7) drawLarge(canvas, NAME, bitmap, 'feltDark', 1);
  drawLarge(canvas, [...NAME].join(' '), bitmap, 'gold');
}

/** The name, and the roll that it is named after: beside it on a low banner, and under it on a tall one. */
export function drawBanner(canvas: Canvas): void {
  const felt = canvas.height >= 7 ? tray(canvas, 'felt') : sides(canvas, 'felt');
  const { width, height } = felt;
  const faces = [6, 6] as const;
  if (height >= 14) {
    const size = dieSizeFor(width * 0.6, Math.floor(height * 0.4));
    const margin = Math.floor(height / 12);
    drawTitle(felt.part(3, margin, width - 6, height - size.height - 3 * margin));
    drawDice(felt, { centre: width >> 1, top: height - size.height - margin, size }, { faces });
    return;
  }
  const size = dieSizeFor(width - 50, Math.min(height, 7));
  const hasDice = width - pairWidth(size) >= 37;
  const room = felt.part(0, 0, width - (hasDice ? pairWidth(size) + 8 : 2));
  const titleWidth = wordFor(room, NAME)?.[0]?.length ?? 2 * NAME.length;
  const left = (width - titleWidth - (hasDice ? pairWidth(size) + 4 : 0)) >> 1;
  drawTitle(felt.part(left, 0, titleWidth));
  if (hasDice)
    drawDice(
      felt,
      { centre: left + titleWidth + 4 + (pairWidth(size) >> 1), top: (height - size.height) >> 1, size },
      { faces },
    );
}
