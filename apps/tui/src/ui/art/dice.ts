import type { Face } from '@boxcars/dice';
import type { Size } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { outline } from './wood.js';

/** Dice on the felt. A face that is undefined is blank: not thrown, or not typed in yet. */
export interface DiceView {
  readonly faces: readonly (Face | undefined)[];
  /** From 0 to 1 while they tumble towards those faces. */
  readonly tumble?: number;
}

/** Which of the nine places, row by row, have a pip. */
const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export const DIE_SIZES: Readonly<Record<Size, { width: number; height: number; gap: number }>> = {
  compact: { width: 7, height: 3, gap: 1 },
  regular: { width: 9, height: 5, gap: 3 },
  roomy: { width: 14, height: 8, gap: 4 },
};

// The faces that flicker past. They are the same every time, so they say nothing of the roll.
const TURNS: readonly (readonly Face[])[] = [
  [3, 6, 2, 4, 1, 5],
  [5, 1, 4, 6, 3, 2],
];

function drawBody(canvas: Canvas, size: Size): void {
  const { width, height } = canvas;
  if (size === 'compact') {
    canvas.fill('ivory');
    if (!canvas.terminal.solid) for (let y = 0; y < height; y++) canvas.text(0, y, `│${' '.repeat(width - 2)}│`);
  } else if (canvas.terminal.solid) {
    const tall = 2 * height - 2;
    canvas.pixels({ x: 0, y: 1, width, height: tall }, 'ivory');
    canvas.pixels({ x: 0, y: tall + 1, width, height: 1 }, 'feltDark');
  } else {
    canvas.fill();
    outline(canvas, {});
  }
}

function drawPips(canvas: Canvas, face: Face, size: Size): void {
  const colour: Colour = face === 1 ? 'red' : 'ink';
  for (const place of PIPS[face]) {
    const [column, row] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    if (size === 'roomy' && canvas.terminal.halfBlocks) {
      const spread = canvas.width < DIE_SIZES.roomy.width ? 3 : 4;
      canvas.pixels({ x: (canvas.width >> 1) - 1 + column * spread, y: 7 + row * 4, width: 2, height: 2 }, colour);
    } else {
      const [across, down] = size === 'roomy' ? [3, 2] : [canvas.width < DIE_SIZES[size].width ? 1 : 2, 1];
      canvas.text((canvas.width >> 1) + column * across, ((canvas.height - 1) >> 1) + row * down, '●', {
        fg: colour,
        bold: !canvas.terminal.solid,
      });
    }
  }
}

/** Draws the dice about a centre column. They tumble in from the left and slow down, the second landing just after the first. */
export function drawDice(
  canvas: Canvas,
  centre: number,
  top: number,
  { faces, tumble = 1 }: DiceView,
  size: Size,
): void {
  const { width, height, gap } = DIE_SIZES[size];
  const left = centre - ((faces.length * (width + gap) - gap) >> 1);
  for (const [index, face] of faces.entries()) {
    const flight = Math.min(1, tumble / (index === faces.length - 1 ? 1 : 0.78));
    const travelled = 1 - (1 - flight) ** 2;
    const turn = Math.min(5, Math.floor(travelled * 6));
    const isEdgeOn = flight < 1 && turn % 2 === index % 2 && turn < 4;
    const x = left + index * (width + gap) - Math.round((1 - travelled) * (size === 'compact' ? 2 : width));
    const hop = isEdgeOn && size !== 'compact' && canvas.height > height ? 1 : 0;
    const die = canvas.part(x + Number(isEdgeOn), Math.max(0, top - hop), width - 2 * Number(isEdgeOn), height);
    drawBody(die, size);
    const shown = flight < 1 ? TURNS[index]?.[turn] : face;
    if (shown) drawPips(die, shown, size);
  }
}
