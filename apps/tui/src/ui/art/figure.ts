import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { centreIn } from './centre.js';
import { drawBitmap, fitNumber, pixelsPerRow } from './lettering.js';

/** A large number on the felt, with words above it and perhaps below. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly colour: Colour;
  /** An empty caption still keeps its row, so that the number stands still. */
  readonly caption?: string;
}

/** With more rows than this, a whole row parts the words from the digits. Otherwise it is half a row. */
const SNUG_ROWS = 8;

/** Draws a figure as large as fits, in the middle of the canvas. The digits never touch the words. */
export function drawFigure(canvas: Canvas, { label, value, colour, caption }: Figure): void {
  const perRow = pixelsPerRow(canvas);
  const wordRows = caption === undefined ? 1 : 2;
  const gap = canvas.height > SNUG_ROWS ? perRow : 1;
  const room = (canvas.height - wordRows) * perRow - wordRows * gap;
  const numeral = fitNumber(String(value), canvas.width - 2, room);
  const numberRows = numeral ? Math.ceil((numeral.length + wordRows * gap) / perRow) : 1;
  const top = centreIn(canvas.height, numberRows + wordRows);

  canvas.aligned('centre', top, label, { fg: 'feltText' });
  if (numeral) drawBitmap(canvas, numeral, colour, (top + 1) * perRow + gap);
  else canvas.aligned('centre', top + 1, String(value), { fg: colour, bold: true });
  if (caption) canvas.aligned('centre', top + 1 + numberRows, caption, { fg: 'feltText' });
}
