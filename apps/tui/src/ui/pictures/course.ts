// How far a person has come in one game: a tile for each lesson, and their puzzle rating once they have one.

import { widthOf } from '../../text/cells.js';
import { pickFirstThatFits } from '../../text/fitting.js';
import { centreIn } from '../art/centre.js';
import { drawNumber } from '../art/lettering.js';
import type { Canvas } from '../paint/canvas.js';
import { DOTTED, drawOutline, THIN } from '../paint/outline.js';
import type { Colour } from '../paint/palette.js';

export interface CourseProgress {
  readonly lessons: readonly { readonly title: string; readonly isDone: boolean }[];
  /** Undefined until a puzzle has been answered. */
  readonly rating: number | undefined;
}

interface TileLook {
  readonly face: Colour;
  readonly ink: Colour;
  /** So that colour is not the only sign. */
  readonly word: string;
}

const DONE: TileLook = { face: 'ivory', ink: 'ink', word: 'done' };
const NEXT: TileLook = { face: 'gold', ink: 'ink', word: 'next' };
const LATER: TileLook = { face: 'feltDark', ink: 'feltText', word: '' };

const LARGE_NUMBER_FROM = { width: 7, height: 6 };
const SMALLEST_OUTLINE = 3;

function drawTile(tile: Canvas, number: number, look: TileLook): void {
  const { solid } = tile.terminal;
  const ink = solid ? look.ink : 'feltText';
  if (solid) tile.fill(look.face);
  else if (Math.min(tile.width, tile.height) >= SMALLEST_OUTLINE)
    drawOutline(tile, { fg: look === LATER ? 'dull' : 'ivory' }, look === LATER ? DOTTED : THIN);

  const isLarge = tile.width >= LARGE_NUMBER_FROM.width && tile.height >= LARGE_NUMBER_FROM.height;
  const middle = centreIn(tile.height, 2);
  if (isLarge) drawNumber(tile.part(1, 1, tile.width - 2, tile.height - 3), String(number), ink);
  else tile.aligned('centre', middle, String(number), { fg: ink, bold: true });

  const hasRoomForWord = tile.width >= widthOf(look.word) + 2;
  const mark = look === DONE ? '●' : '';
  tile.aligned('centre', isLarge ? tile.height - 2 : middle + 1, hasRoomForWord ? look.word : mark, { fg: ink });
}

function captionLessons({ lessons }: CourseProgress): string[] {
  const next = lessons.find(({ isDone }) => !isDone);
  if (!next) return ['Every lesson is done', 'All done'];
  return [`Next lesson: ${next.title}`, next.title, 'Lessons'];
}

/** Splits an area into the picture and, below it, the line for its caption. */
function drawCaptioned(area: Canvas, tallest: number, captions: readonly string[]): Canvas {
  const gap = area.height >= 8 ? 1 : 0;
  const rows = Math.max(2, Math.min(tallest, area.height - 1 - 3 * gap));
  const top = centreIn(area.height, rows + gap + 1);
  const caption = pickFirstThatFits(captions, area.width);
  if (top + rows + gap < area.height) area.aligned('centre', top + rows + gap, caption, { fg: 'ivory', bold: true });
  return area.part(0, Math.max(0, top), area.width, rows);
}

// A cell is about twice as high as it is wide, so a tile of this shape is a little taller than a square.
const ROWS_TO_A_COLUMN = 0.75;

function drawLessons(area: Canvas, progress: CourseProgress): void {
  const { lessons } = progress;
  const widest = Math.ceil(area.height / ROWS_TO_A_COLUMN);
  const pitch = Math.min(Math.floor((area.width + 1) / lessons.length), widest);
  const tileWidth = pitch - (pitch > 8 ? 2 : 1);
  const row = drawCaptioned(area, Math.max(3, Math.round(pitch * ROWS_TO_A_COLUMN)), captionLessons(progress));
  const left = centreIn(row.width, pitch * (lessons.length - 1) + tileWidth);
  const next = lessons.findIndex(({ isDone }) => !isDone);
  for (const [index, { isDone }] of lessons.entries()) {
    const undoneLook = index === next ? NEXT : LATER;
    drawTile(row.part(left + index * pitch, 0, tileWidth), index + 1, isDone ? DONE : undoneLook);
  }
}

const LESSONS_SHARE = 0.62;
const STACKED_FROM_ROWS = 20;

function drawRating(area: Canvas, rating: number): void {
  const tallest = Math.max(3, Math.round(area.width / 6));
  drawNumber(drawCaptioned(area, tallest, ['Your puzzle rating', 'Rating']), String(rating), 'gold');
}

export function drawCourse(felt: Canvas, progress: CourseProgress): void {
  const margin = felt.width >= 60 ? 2 : 1;
  const area = felt.part(margin, 0, felt.width - 2 * margin);
  const { rating } = progress;
  if (rating === undefined) {
    drawLessons(area, progress);
  } else if (area.height >= STACKED_FROM_ROWS) {
    const split = Math.round(area.height * LESSONS_SHARE);
    drawLessons(area.part(0, 0, area.width, split), progress);
    drawRating(area.part(0, split), rating);
  } else {
    const split = Math.round(area.width * LESSONS_SHARE);
    drawLessons(area.part(0, 0, split), progress);
    drawRating(area.part(split + margin, 0), rating);
  }
}
