import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { CONDENSED, type Font, NARROW } from './fonts.js';

export function pixelRows(text: string, font: Font): string[] {
  const glyphs = [...text].map((character) => font[character]?.split(' ') ?? []);
  return (glyphs[0] ?? []).map((_, row) => glyphs.map((glyph) => glyph[row]).join('.'));
}

function fitting(text: string, font: Font, width: number): string[] | undefined {
  // A 1 can shrink to a bare stroke.
  return [text, text.replaceAll('1', 'I')]
    .map((each) => pixelRows(each, font))
    .find(([row = '']) => row.length <= width);
}

function drawGlyphs(canvas: Canvas, rows: readonly string[], colour: Colour): void {
  for (const [y, row] of rows.entries()) {
    for (const [x, glyph] of [...row].entries()) {
      const left = ((canvas.width - row.length) >> 1) + x;
      if (glyph === '█') canvas.pixels({ x: left, y: 2 * y, width: 1, height: 2 }, colour);
      else if (glyph !== '.') canvas.text(left, y, glyph, { fg: colour });
    }
  }
}

export interface Lettering {
  readonly font: Font | undefined;
  readonly colour: Colour;
  readonly shadow?: Colour;
  /** Each pixel becomes a square of this many. */
  readonly scale?: number;
}

/** Large text in the middle of the canvas. Without a font, the room for it, or Unicode, it is ordinary text. */
export function drawLettering(canvas: Canvas, text: string, { font, colour, shadow, scale = 1 }: Lettering): void {
  const middle = (canvas.height - 1) >> 1;
  if ((font === NARROW || font === CONDENSED) && canvas.terminal.repertoire === 'full') {
    drawGlyphs(canvas.part(0, middle - 1), (font[text] ?? '').split(' '), colour);
    return;
  }
  const rows =
    font && font !== NARROW && font !== CONDENSED && canvas.terminal.halfBlocks
      ? fitting(text, font, canvas.width / scale)
      : undefined;
  if (!rows?.[0]) {
    canvas.aligned('centre', middle, text, { fg: colour, bold: true });
    return;
  }
  const left = (canvas.width - rows[0].length * scale) >> 1;
  const top = (canvas.height * 2 - rows.length * scale) >> 1;
  const layers: [Colour, number][] =
    shadow && canvas.terminal.solid
      ? [
          [shadow, 1],
          [colour, 0],
        ]
      : [[colour, 0]];
  for (const [ink, drop] of layers) {
    for (const [y, row] of rows.entries()) {
      for (const [x, dot] of [...row].entries()) {
        if (dot === '#')
          canvas.pixels({ x: left + x * scale, y: top + y * scale + drop, width: scale, height: scale }, ink);
      }
    }
  }
}
