import type { Face } from '@boxcars/dice';
import type { Canvas } from '../paint/canvas.js';
import { drawOutline } from '../paint/outline.js';
import type { Colour } from '../paint/palette.js';
import { centreIn } from './centre.js';

/** A pip's place on a face. Each is -1, 0 or 1 from the middle. */
export interface Pip {
  readonly column: number;
  readonly row: number;
}

const MIDDLE: Pip = { column: 0, row: 0 };
const RISING_CORNERS: readonly Pip[] = [
  { column: -1, row: 1 },
  { column: 1, row: -1 },
];
const ALL_CORNERS: readonly Pip[] = [...RISING_CORNERS, { column: -1, row: -1 }, { column: 1, row: 1 }];

export const PIPS: Readonly<Record<Face, readonly Pip[]>> = {
  1: [MIDDLE],
  2: RISING_CORNERS,
  3: [...RISING_CORNERS, MIDDLE],
  4: ALL_CORNERS,
  5: [...ALL_CORNERS, MIDDLE],
  6: [...ALL_CORNERS, { column: -1, row: 0 }, { column: 1, row: 0 }],
};

/** In cells. */
export interface DieSize {
  readonly width: number;
  readonly height: number;
  /** Between the two of a pair. */
  readonly gap: number;
}

export const SMALL_DIE: DieSize = { width: 7, height: 3, gap: 1 };
export const MEDIUM_DIE: DieSize = { width: 9, height: 5, gap: 3 };
/** From this many rows up, a die can be any size, and has round corners and pips made of pixels. */
const LARGE_FROM = 7;
/** From this many rows up, a pip that must be text is three cells wide. */
const WIDE_PIPS_FROM = 9;

export const pairWidth = ({ width, gap }: DieSize): number => 2 * width + gap;

/** The edge of a large die, in pixels. Half a row is left above it, and half a row below for its shadow. */
const measureSide = (rows: number): number => 2 * rows - 2;

/** The largest dice of which a pair fits these cells, or else the smallest. */
export function fitDice(width: number, height: number): DieSize {
  for (let rows = height; rows >= LARGE_FROM; rows--) {
    const size = { width: measureSide(rows), height: rows, gap: Math.floor(rows / 2) };
    if (pairWidth(size) <= width) return size;
  }
  return height >= MEDIUM_DIE.height && pairWidth(MEDIUM_DIE) <= width ? MEDIUM_DIE : SMALL_DIE;
}

function drawOutlinedBody(die: Canvas, colour: Colour): void {
  const { width, height } = die;
  die.fill();
  if (height > SMALL_DIE.height) {
    drawOutline(die, { fg: colour });
    return;
  }
  // The pips need all three rows, so there are only sides.
  for (let y = 0; y < height; y++) die.text(0, y, `│${' '.repeat(width - 2)}│`, { fg: colour });
}

function drawSolidBody(die: Canvas, colour: Colour): void {
  const { width, height } = die;
  if (height <= SMALL_DIE.height) {
    die.fill(colour);
    return;
  }
  const side = measureSide(height);
  const corner = height >= LARGE_FROM ? 1 : 0;
  // The shadow, and then two crossed rectangles that leave the corners out.
  die.pixels({ x: corner, y: side + 1, width: width - 2 * corner, height: 1 }, 'feltDark');
  die.pixels({ x: 0, y: side, width, height: 1 }, 'feltDark');
  die.pixels({ x: corner, y: 1, width: width - 2 * corner, height: side }, colour);
  die.pixels({ x: 0, y: 1 + corner, width, height: side - 2 * corner }, colour);
}

function drawTextPip(die: Canvas, { column, row }: Pip, colour: Colour): void {
  const { width, height, terminal } = die;
  const isWide = height >= WIDE_PIPS_FROM;
  const pip = isWide ? '(●)' : '●';
  const quarter = Math.max(1, Math.round((width - 1) / 4));
  const spreadAcross = isWide ? quarter + 1 : quarter;
  const spreadDown = Math.max(1, Math.floor((height - 2) / 3));
  const x = Math.ceil((width - pip.length) / 2) + column * spreadAcross;
  const y = centreIn(height, 1) + row * spreadDown;
  die.text(x, y, pip, { fg: colour, bold: !terminal.solid });
}

function drawPixelPip(die: Canvas, { column, row }: Pip, colour: Colour): void {
  const { width, height, terminal } = die;
  const side = measureSide(height);
  // About a sixth of the side. It is even, like the side, so that the middle pip is exactly in the middle.
  const size = 2 * Math.round(side / 13);
  // An outline takes up some of the face, so the pips lie closer together.
  const spread = Math.round(side * (terminal.solid ? 0.27 : 0.25));
  const x = centreIn(width, size) + Math.round((column * spread * width) / side);
  const y = 1 + centreIn(side, size) + row * spread;
  const corner = size > 4 ? 1 : 0;
  die.pixels({ x: x + corner, y, width: size - 2 * corner, height: size }, colour);
  die.pixels({ x, y: y + corner, width: size, height: size - 2 * corner }, colour);
}

/** A die that lies flat and fills the canvas. One that is not thrown yet is dim. With no face it shows a question mark. */
export function drawDie(die: Canvas, face: Face | undefined, isThrown = true): void {
  const { height, terminal } = die;
  if (terminal.solid) drawSolidBody(die, isThrown ? 'ivory' : 'ivoryShade');
  else drawOutlinedBody(die, isThrown ? 'ivory' : 'dull');
  if (!face) {
    die.aligned('centre', centreIn(height, 1), '?', { fg: 'ink', bold: true });
    return;
  }
  const thrownColour = face === 1 ? 'red' : 'ink';
  const drawPip = height >= LARGE_FROM && terminal.halfBlocks ? drawPixelPip : drawTextPip;
  for (const pip of PIPS[face]) drawPip(die, pip, isThrown ? thrownColour : 'dullShade');
}
