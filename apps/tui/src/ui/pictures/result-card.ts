import { accuracyText } from '../../reports/result.js';
import type { Mark } from '../../reports/share.js';
import { widthOf } from '../../text/cells.js';
import { capitalised } from '../../text/phrases.js';
import { drawLarge, drawNumber } from '../art/lettering.js';
import { drawSides, drawTray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';
import { DOUBLE, outline, THIN } from '../paint/outline.js';
import type { Colour } from '../paint/palette.js';
import { drawAccuracy } from './accuracy.js';

/** One figure on the card, with par's under it. */
export interface CardColumn {
  readonly heading: string;
  readonly score: string;
  readonly par: string;
  readonly marks: readonly Mark[];
  readonly isTotal?: boolean;
}

export interface ResultCard {
  readonly title: string;
  /** For the right of the title, if it fits. */
  readonly note: string;
  readonly accuracy: number | null;
  readonly columns: readonly CardColumn[];
  /** The marks that belong to no column. */
  readonly marks: readonly Mark[];
  readonly verdict: string;
}

const MARKS: Readonly<Record<Mark, readonly [glyph: string, colour: Colour]>> = {
  best: ['■', 'feltText'],
  slip: ['▲', 'gold'],
  mistake: ['×', 'coral'],
};

/** Centred, and spaced out only if the longest row of marks has room, so that neighbours never run together. */
function drawMarks(canvas: Canvas, marks: readonly Mark[], longest = marks.length): void {
  const pitch = longest <= (canvas.width >> 1) * canvas.height ? 2 : 1;
  const rows = Math.ceil(marks.length / Math.ceil(canvas.width / pitch));
  const across = Math.ceil(marks.length / rows);
  const left = (canvas.width - pitch * (across - 1) - 1) >> 1;
  for (const [index, mark] of marks.entries())
    canvas.text(left + pitch * (index % across), Math.floor(index / across), MARKS[mark][0], {
      fg: MARKS[mark][1],
      bold: true,
    });
}

function drawScore(tile: Canvas, { score, isTotal }: CardColumn): void {
  const { width, height, terminal } = tile;
  // Either every tile has large digits or none has.
  const write = (face: Canvas, colour: Colour): void =>
    width >= 9 ? drawNumber(face, score, colour) : drawLarge(face, score, undefined, colour);
  if (height < 3) {
    tile.aligned('centre', 0, score, { fg: isTotal ? 'gold' : 'ivory', bold: true });
  } else if (terminal.solid) {
    tile.fill(isTotal ? 'gold' : 'ivory');
    tile.pixels({ x: 0, y: 2 * height - 1, width, height: 1 }, isTotal ? 'goldShade' : 'ivoryShade');
    const margin = Math.floor(height / 5);
    write(tile.part(1, margin, width - 2, height - 2 * margin), 'ink');
  } else {
    outline(tile, { fg: 'ivory' }, isTotal ? DOUBLE : THIN);
    write(tile.part(1, 1, width - 2, height - 2), 'ivory');
  }
}

function drawColumns(canvas: Canvas, { columns, marks }: ResultCard): void {
  const LABELS = 4;
  const widthOfTotal = Number(columns.some(({ isTotal }) => isTotal)) * 2;
  const widest = Math.min(
    Math.floor((canvas.width - LABELS + 1 - widthOfTotal) / columns.length),
    Math.max(16, 2 * canvas.height),
  );
  // An odd width keeps the digits in the middle of a tile.
  const pitch = widest - (widest % 2);
  const markRows = Math.max(
    Math.min(2, Math.ceil(marks.length / (canvas.width >> 1))),
    ...columns.map((column) => Math.ceil(column.marks.length / (pitch - 1))),
  );
  const free = canvas.height - 2 - markRows;
  const tileRows = pitch >= 6 && free >= 3 ? Math.min(free, Math.max(5, Math.round(pitch * 0.6))) : 1;
  const top = (free - tileRows) >> 1;
  const left = (canvas.width - LABELS - pitch * columns.length - widthOfTotal + 1) >> 1;
  canvas.text(left, top + tileRows + 1, 'Par', { fg: 'feltText' });
  for (const [index, column] of columns.entries()) {
    const place = canvas.part(left + LABELS + index * pitch, top, pitch - 1 + (column.isTotal ? widthOfTotal : 0));
    place.aligned('centre', 0, column.heading, { fg: 'feltText' });
    drawScore(place.part(0, 1, place.width, tileRows), column);
    place.aligned('centre', tileRows + 1, column.par, { fg: 'ivory' });
    drawMarks(place.part(0, tileRows + 2), column.marks, Math.max(...columns.map((each) => each.marks.length)));
  }
  drawMarks(canvas.part(0, top + tileRows + 2), marks);
}

/** A day's result, laid out on the felt like tiles. */
export function drawResultCard(canvas: Canvas, card: ResultCard): void {
  const felt = (canvas.height >= 12 ? drawTray : drawSides)(canvas, 'felt');
  const air = Math.max(0, Math.floor((felt.height - 10) / 4));
  const inside = felt.part(1, air >> 1, felt.width - 2, felt.height - 2 * (air >> 1));
  const { width, height } = inside;
  inside.text(0, 0, card.title, { fg: 'gold', bold: true });
  if (widthOf(card.title) + widthOf(card.note) + 2 <= width) inside.aligned('right', 0, card.note, { fg: 'feltText' });

  // A tile needs nine columns for two large digits.
  const hasRoomBeside = card.accuracy !== null && width >= Math.max(70, 10 + 13 * card.columns.length) && height >= 8;
  const accuracy = capitalised(accuracyText(card.accuracy));
  const oneLine = `${accuracy}  ·  ${card.verdict}`;
  const footer = hasRoomBeside ? [card.verdict] : widthOf(oneLine) <= width ? [oneLine] : [accuracy, card.verdict];
  const middle = inside.part(0, 1 + Math.min(1, air), width, height - 1 - footer.length - 2 * Math.min(1, air));
  drawColumns(middle.part(0, 0, width - (hasRoomBeside ? Math.floor(width / 5) : 0)), card);
  const figure = middle.part(width - Math.floor(width / 5) + 1, 0, Math.floor(width / 5) - 2);
  if (hasRoomBeside && card.accuracy !== null) drawAccuracy(figure, card.accuracy);
  for (const [row, line] of footer.entries())
    inside.aligned('centre', height - footer.length + row, line, {
      fg: row === footer.length - 1 ? 'gold' : 'ivory',
      bold: true,
    });
}
