// A question on its game's board, with the goal on a plate.
import type { Advice } from '../../../core/contract/coach.js';
import type { Question } from '../../../core/contract/teacher.js';
import { describeGoal } from '../../../reports/quiz.js';
import { type Board, LOWEST_BOARD, type Scene } from '../../board/board.js';
import type { Canvas } from '../../paint/canvas.js';
import type { Style } from '../../paint/palette.js';

export function makeQuestionScene({ state, setup }: Question): Scene {
  return { state, setup, happened: [], history: [], hasSheetBeside: true };
}

// Puzzles switch between the two goals, so the two plates look quite unlike.
const LOW_SCORE_PLATE: Style = { fg: 'ink', bg: 'ivory', bold: true };
const CHANCE_PLATE: Style = { fg: 'ivory', bg: 'coach', bold: true };

/** A smaller board has no frame, so the plate takes a row of its own. */
const FRAME_FROM = { width: 50, height: 14 };

/** The plate is on the near edge of the frame. */
export function drawQuestion(canvas: Canvas, board: Board, scene: Scene, advice: Advice): void {
  const lastRow = canvas.height - 1;
  const hasFrame = canvas.width >= FRAME_FROM.width && canvas.height >= FRAME_FROM.height;
  const hasOwnRow = !hasFrame && lastRow >= LOWEST_BOARD;
  board.draw(hasOwnRow ? canvas.part(0, 0, canvas.width, lastRow) : canvas, scene);
  if (hasOwnRow && canvas.terminal.solid) canvas.part(0, lastRow).fill('woodDark');
  const plate = advice.unit === 'score' ? LOW_SCORE_PLATE : CHANCE_PLATE;
  if (hasFrame || hasOwnRow) canvas.aligned('centre', lastRow, `  ${describeGoal(advice)}  `, plate);
}
