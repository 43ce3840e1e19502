import { type Happening, type RollEffect, stakeOf } from '@boxcars/eyes-have-it';
import { toned } from '../../../text/rich.js';
import type { Board } from '../../../ui/board/board.js';
import type { Editor } from '../../../ui/board/editor.js';
import { SHEET_TONES, scoreSheetOf, sheetLines } from '../../../ui/board/score-sheet.js';
import { buttonRow } from '../../../ui/input/buttons.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { eyesHaveIt } from '../game.js';
import { type EyesState, isTieBreak } from '../state.js';
import { drawFelt } from './draw-felt.js';
import { drawRace } from './draw-race.js';
import { editor } from './editor.js';
import { status } from './status.js';
import { type EyesScene, effectIn } from './view.js';

const SCORE_SLIDE_MS = 400;

const OCCASION_MS: Partial<Record<RollEffect, number>> = { 'snake-eyes': 900, 'box-cars': 1500 };

function draw(canvas: Canvas, scene: EyesScene): void {
  const { width, height } = canvas;
  const [spacing, margin] = [height >= 22 ? 2 : 1, Number(width >= 58)];
  const lanes = Number(height >= 15) + spacing + 1;
  const top = lanes + Number(height >= 12);
  const sheetWidth = Math.max(25, Math.floor(width / 3.2));
  const hasSheet = width >= 70 && !scene.hasSheetBeside;
  drawRace(canvas.part(margin, lanes - spacing - 1, width - 2 * margin), scene, spacing);
  drawFelt(canvas.part(0, top, width - (hasSheet ? sheetWidth + 3 : 0)), scene);
  if (!hasSheet) return;
  const sheet = canvas.part(width - sheetWidth - 1, top, sheetWidth);
  for (const [y, { text, role }] of sheetLines(scoreSheetOf(eyesHaveIt, scene), sheetWidth, sheet.height).entries())
    sheet.line(y, toned(SHEET_TONES[role], text));
}

export const board: Board<EyesState, Happening, number> & { readonly editor: Editor } = {
  handoverTime: 1600,
  editor,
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
  motionTime: (step) =>
    OCCASION_MS[effectIn(step) ?? 'points'] ??
    (step.happened.some((each) => each.type === 'turn-ended' && each.result.change !== 0) ? SCORE_SLIDE_MS : 0),
  status,
  cursorFor: () => 0,
  controls(state, focus, { play, moveCursor }) {
    const { buttons, bindings } = buttonRow(
      [
        { label: 'Roll', shortcut: ['y', 'roll'], press: () => play('roll') },
        { label: `Hold ${stakeOf(state.turn)}`, shortcut: ['n', 'hold'], press: () => play('hold') },
      ],
      focus,
      moveCursor,
    );
    return { buttons, bindings: [...bindings, { keys: ['click:die'], run: () => play('roll') }] };
  },
};
