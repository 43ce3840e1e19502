import { type Happening, stakeOf } from '@boxcars/eyes-have-it/party';
import type { Board, BoardActions } from '../../../ui/board/board.js';
import type { Editor } from '../../../ui/board/editor.js';
import { type Controls, makeButtonRow } from '../../../ui/input/buttons.js';
import { type EyesStep, isTieBreak, type PartyState } from '../state.js';
import { drawTable } from './draw-table.js';
import { editor } from './editor.js';
import { writeStatus } from './status.js';
import { type EyesScene, findEndedTurn, findRollEffect } from './view.js';

const SCORE_SLIDE_MS = 400;
const SNAKE_EYES_MS = 900;
const BOX_CARS_MS = 1500;

function listCaptions({ state }: EyesScene): string[] {
  const isExtraRound = isTieBreak(state) && state.phase !== 'over';
  return [`first to ${state.rules.target}`, isExtraRound ? 'tie-break' : `round ${state.round}`];
}

function timeMotion(step: EyesStep): number {
  const effect = findRollEffect(step);
  if (effect === 'snake-eyes') return SNAKE_EYES_MS;
  if (effect === 'box-cars') return BOX_CARS_MS;
  const change = findEndedTurn(step)?.change ?? 0;
  return change === 0 ? 0 : SCORE_SLIDE_MS;
}

function makeControls(state: PartyState, focus: number, { play, moveCursor }: BoardActions<number>): Controls {
  const { buttons, bindings } = makeButtonRow(
    [
      { label: 'Roll', shortcut: ['y', 'roll'], press: () => play('roll') },
      { label: `Hold ${stakeOf(state.turn)}`, shortcut: ['n', 'hold'], press: () => play('hold') },
    ],
    focus,
    moveCursor,
  );
  return { buttons, bindings: [...bindings, { keys: ['click:die'], run: () => play('roll') }] };
}

export const board: Board<PartyState, Happening, number> & { readonly editor: Editor } = {
  handoverTime: 1600,
  editor,
  keys: () => [
    ['enter', 'Press the lit button: Roll or Hold'],
    ['←→', 'Choose between Roll and Hold'],
    ['y', 'Yes, roll again'],
    ['n', 'No, hold and keep the points'],
  ],
  hasScoreSheet: () => true,
  captions: listCaptions,
  draw: drawTable,
  motionTime: timeMotion,
  status: writeStatus,
  startCursor: () => 0,
  controls: makeControls,
};
