// A finished game on the felt: the verdict large, and the scores and marks beside it.

import type { Mark } from '../../core/records/summary.js';
import { widthOf } from '../../text/cells.js';
import { keepWholeParagraphs } from '../../text/fitting.js';
import { toPlainLine, wrap } from '../../text/rich.js';
import { drawSides, drawTray } from '../art/wood.js';
import type { ScoreSheet } from '../board/score-sheet.js';
import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';
import { drawAccuracy } from './accuracy.js';
import { drawCardScores } from './card-scores.js';

export interface ResultCard {
  readonly title: string;
  /** For the right of the title, if it fits. */
  readonly note: string;
  /** Present when it rests on enough choices to be shown large, with the count of its marks. */
  readonly figure: { readonly accuracy: number; readonly marks: string } | undefined;
  /** Said where the figure is not shown, each part on a line of its own. */
  readonly headline: readonly string[];
  /** The rest of the verdict, a sentence each. */
  readonly story: readonly string[];
  readonly sheet: ScoreSheet;
  /** Whether there was no opponent. */
  readonly isAlone: boolean;
  /** A row for each round. Empty in company. */
  readonly marks: readonly (readonly Mark[])[];
}

interface CardLine {
  readonly text: string;
  readonly style: Style;
}

const QUIET: Style = { fg: 'feltText' };

function wrapLines(text: string, width: number, style: Style): CardLine[] {
  if (text === '') return [];
  return wrap(text, width).map((line) => ({ text: toPlainLine(line), style }));
}

function drawLines(canvas: Canvas, top: number, lines: readonly CardLine[]): void {
  for (const [row, { text, style }] of lines.entries()) canvas.aligned('centre', top + row, text, style);
}

/** As many whole sentences as fit, from the first. */
function fitVerdict(card: ResultCard, showsFigure: boolean, width: number, rows: number): CardLine[] {
  const sentences = card.story.map((sentence) => wrapLines(sentence, width, { fg: 'ivory', bold: showsFigure }));
  if (!showsFigure)
    sentences.unshift(...card.headline.map((part) => wrapLines(part, width, { fg: 'gold', bold: true })));
  return keepWholeParagraphs(sentences, rows);
}

/** With this many rows, a part of the card can spare a free row above and below itself. */
const GAPS_FROM_ROWS = 12;
/** The large digits are at most this many rows high for each column of their area. */
const DIGIT_ROWS_TO_A_COLUMN = 0.22;

function drawFigure(canvas: Canvas, { accuracy, marks }: NonNullable<ResultCard['figure']>): void {
  const counts = wrapLines(marks, canvas.width, QUIET);
  const gap = canvas.height >= GAPS_FROM_ROWS ? 1 : 0;
  const wordRows = 1 + counts.length + 2 * gap;
  const digitRows = Math.min(canvas.height - wordRows, Math.round(canvas.width * DIGIT_ROWS_TO_A_COLUMN));
  const top = Math.floor((canvas.height - wordRows - digitRows) / 2);
  canvas.aligned('centre', top, 'Accuracy', { fg: 'gold', bold: true });
  drawAccuracy(canvas.part(0, top + 1 + gap, canvas.width, digitRows), accuracy);
  drawLines(canvas, top + 1 + digitRows + 2 * gap, counts);
}

function drawTitle(canvas: Canvas, { title, note }: ResultCard): void {
  canvas.text(0, 0, title, { fg: 'gold', bold: true });
  if (widthOf(title) + widthOf(note) + 2 <= canvas.width) canvas.aligned('right', 0, note, QUIET);
}

const FRAME_FROM_ROWS = 13;
const MARGIN_FROM_ROWS = 22;
/** The share of the middle that the accuracy takes, beside the scores or above them. */
const FIGURE_SHARE = { across: 0.48, down: 0.55 };
const SIDE_BY_SIDE_FROM = { width: 70, height: 11 };
const STACKED_FROM_HEIGHT = 18;
const TALL_FROM = 24;
const LOWEST_SCORES = 3;
const LONGEST_LINE = 100;

export function drawResultCard(canvas: Canvas, card: ResultCard): void {
  const felt = canvas.height >= FRAME_FROM_ROWS ? drawTray(canvas, 'felt') : drawSides(canvas, 'felt');
  const margin = felt.height >= MARGIN_FROM_ROWS ? 1 : 0;
  const inside = felt.part(1 + margin, margin, felt.width - 2 - 2 * margin, felt.height - 2 * margin);
  const { width, height } = inside;
  drawTitle(inside, card);

  const isSideBySide = width >= SIDE_BY_SIDE_FROM.width && height >= SIDE_BY_SIDE_FROM.height;
  const figure = isSideBySide || height >= STACKED_FROM_HEIGHT ? card.figure : undefined;
  const verdict = fitVerdict(card, figure !== undefined, Math.min(width, LONGEST_LINE), height - 1 - LOWEST_SCORES);
  // On a tall card the verdict moves up, to stay near the figure that it explains.
  const verdictTop = height - verdict.length - Math.max(0, Math.floor((height - TALL_FROM) / 3));
  drawLines(inside, verdictTop, verdict);

  const gap = verdictTop >= GAPS_FROM_ROWS ? 1 : 0;
  const middle = inside.part(0, 1 + gap, width, verdictTop - 1 - 2 * gap);
  if (!figure) {
    drawCardScores(middle, card.sheet, card.marks, card.isAlone);
  } else if (isSideBySide && width >= 3 * height) {
    const half = Math.floor(width * FIGURE_SHARE.across);
    drawFigure(middle.part(0, 0, half), figure);
    drawCardScores(middle.part(half + 1, 0), card.sheet, card.marks, card.isAlone);
  } else {
    const upper = Math.floor(middle.height * FIGURE_SHARE.down);
    drawFigure(middle.part(0, 0, width, upper), figure);
    drawCardScores(middle.part(0, upper + 1), card.sheet, card.marks, card.isAlone);
  }
}
