import type { Happening } from '@boxcars/eyes-have-it';
import { stakeOf } from '@boxcars/eyes-have-it';
import type { Board } from '../../../ui/board/board.js';
import { buttonRow } from '../../../ui/input/buttons.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { type EyesState, isTieBreak } from '../state.js';
import { drawFelt } from './draw-felt.js';
import { drawRace } from './draw-race.js';
import { drawSheet } from './draw-sheet.js';
import { status } from './status.js';
import type { EyesScene } from './view.js';

const SCORE_SLIDE_MS = 400;

function draw(canvas: Canvas, scene: EyesScene): void {
  if (scene.size === 'compact') {
    drawRace(canvas, scene, 1);
    drawFelt(canvas.part(0, 2), scene);
    return;
  }
  const [spacing, sheetWidth] = scene.size === 'roomy' ? [2, 35] : [1, 25];
  const top = 2 * spacing + 1;
  drawRace(canvas.part(1, 0, canvas.width - 2), scene, spacing);
  drawFelt(canvas.part(0, top, canvas.width - sheetWidth - 3), scene);
  drawSheet(canvas.part(canvas.width - sheetWidth - 1, top, sheetWidth), scene);
}

export const board: Board<EyesState, Happening, number> = {
  heights: { compact: 7, regular: 15, roomy: 23 },
  handoverTime: 1600,
  keys: () => [
    ['enter', "Make a turn's first roll, or confirm the choice"],
    ['←→', 'Choose Roll or Hold'],
    ['y  n', 'Roll again; hold'],
  ],
  captions: ({ state }) => [
    `first to ${state.rules.target}`,
    isTieBreak(state) && state.phase !== 'over' ? 'tie-break' : `round ${state.round}`,
  ],
  draw,
  motionTime: ({ happened }) =>
    happened.some((each) => each.type === 'turn-ended' && each.result.change !== 0) ? SCORE_SLIDE_MS : 0,
  status,
  cursorFor: () => 0,
  controls: (state, focus, { play, moveCursor }) =>
    buttonRow(
      [
        { label: 'Roll', shortcut: ['y', 'roll'], press: () => play('roll') },
        { label: `Hold ${stakeOf(state.turn)}`, shortcut: ['n', 'hold'], press: () => play('hold') },
      ],
      focus,
      moveCursor,
    ),
};
