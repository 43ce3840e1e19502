import type { Face } from '@boxcars/dice';
import { range } from '../../core/lists.js';
import type { Canvas } from '../paint/canvas.js';
import { outline } from '../paint/outline.js';
import type { Colour } from '../paint/palette.js';

/** Which of the nine places, row by row, have a pip. */
export const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** In cells. */
export interface DieSize {
  readonly width: number;
  readonly height: number;
  /** Between the two of a pair. */
  readonly gap: number;
}

export const pairWidth = ({ width, gap }: DieSize): number => 2 * width + gap;

const sizeOf = (height: number): DieSize =>
  height >= 7
    ? { width: 2 * height - 2, height, gap: height >> 1 }
    : height >= 5
      ? { width: 9, height: 5, gap: 3 }
      : { width: 7, height: 3, gap: 1 };

/** The largest dice of which a pair fits these cells, or else the smallest. */
export function dieSizeFor(width: number, height: number): DieSize {
  return (
    range(3, Math.max(3, height))
      .map(sizeOf)
      .findLast((size) => pairWidth(size) <= width) ?? sizeOf(3)
  );
}

function drawBody(canvas: Canvas, colour: Colour): void {
  const { width, height, terminal } = canvas;
  if (!terminal.solid) {
    canvas.fill();
    if (height > 3) outline(canvas, { fg: colour });
    else for (let y = 0; y < height; y++) canvas.text(0, y, `│${' '.repeat(width - 2)}│`, { fg: colour });
  } else if (height <= 3) {
    canvas.fill(colour);
  } else {
    const [tall, corner] = [2 * height - 2, Number(height >= 7)];
    canvas.pixels({ x: corner, y: tall + 1, width: width - 2 * corner, height: 1 }, 'feltDark');
    canvas.pixels({ x: 0, y: tall, width, height: 1 }, 'feltDark');
    canvas.pixels({ x: corner, y: 1, width: width - 2 * corner, height: tall }, colour);
    canvas.pixels({ x: 0, y: 1 + corner, width, height: tall - 2 * corner }, colour);
  }
}

function drawPip(canvas: Canvas, column: number, row: number, colour: Colour): void {
  const { width, height, terminal } = canvas;
  if (height < 7 || !terminal.halfBlocks) {
    const [across, down] = [Math.max(1, Math.round((width - 1) / 4)), Math.max(1, Math.floor((height - 2) / 3))];
    const pip = height >= 9 ? '(●)' : '●';
    canvas.text(
      ((width - pip.length + 1) >> 1) + column * (across + Number(height >= 9)),
      ((height - 1) >> 1) + row * down,
      pip,
      {
        fg: colour,
        bold: !terminal.solid,
      },
    );
    return;
  }
  const side = 2 * height - 2;
  const size = 2 * Math.round(side / 13);
  const spread = Math.round(side * (terminal.solid ? 0.27 : 0.25));
  const x = ((width - size) >> 1) + Math.round((column * spread * width) / side);
  const y = 1 + ((side - size) >> 1) + row * spread;
  const corner = Number(size > 4);
  canvas.pixels({ x: x + corner, y, width: size - 2 * corner, height: size }, colour);
  canvas.pixels({ x, y: y + corner, width: size, height: size - 2 * corner }, colour);
}

/** A die that lies flat and fills the canvas. One that is not thrown yet is dim, and shows a question mark if it has no face. */
export function drawDie(canvas: Canvas, face: Face | undefined, isThrown = true): void {
  const { solid } = canvas.terminal;
  drawBody(canvas, isThrown ? 'ivory' : solid ? 'ivoryShade' : 'dull');
  if (!face) canvas.aligned('centre', (canvas.height - 1) >> 1, '?', { fg: 'ink', bold: true });
  for (const place of face ? PIPS[face] : [])
    drawPip(canvas, (place % 3) - 1, Math.floor(place / 3) - 1, !isThrown ? 'dull' : face === 1 ? 'red' : 'ink');
}
