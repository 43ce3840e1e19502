import type { Happening } from '@boxcars/shut-the-box';
import type { Board } from '../../../ui/board/board.js';
import type { Editor } from '../../../ui/board/editor.js';
import { type BoxState, type BoxStep, findTotalToBeat, isMatch, isOpenEnded } from '../state.js';
import { numberRound } from '../words.js';
import { listKeys, makeControls } from './controls.js';
import { type Cursor, startCursor } from './cursor.js';
import { drawBox } from './draw-box.js';
import { editor } from './editor.js';
import { writeStatus } from './status.js';
import { type BoxScene, FALL_MS, findFinishedBox, listJustFlipped, SHUTTING_MS } from './view.js';

function listCaptions(scene: BoxScene): string[] {
  const { state } = scene;
  const { players, rounds, tiles, scoring, ending, limit } = state.rules;
  const captions: string[] = [];
  if (rounds > 1 || isOpenEnded(state.rules)) captions.push(`${players === 1 ? 'box' : 'round'} ${numberRound(state)}`);
  if (ending === 'knockout') captions.push(`out at ${limit}`);
  if (ending === 'limit') captions.push(`ends at ${limit}`);
  const toBeat = findTotalToBeat(state);
  if (toBeat && !findFinishedBox(scene)) captions.push(`${toBeat.total} to beat`);
  captions.push(scoring === 'sum' ? `${tiles} tiles` : `${tiles} tiles, scored by ${scoring}`);
  return captions;
}

function timeMotion(step: BoxStep): number {
  if (listJustFlipped(step).length === 0) return 0;
  const isShut = step.happened.some(({ type }) => type === 'turn-ended');
  return isShut ? SHUTTING_MS : FALL_MS;
}

export const board: Board<BoxState, Happening, Cursor> & { readonly editor: Editor } = {
  handoverTime: 3500,
  editor,
  keys: listKeys,
  hasScoreSheet: ({ rules }) => isMatch(rules),
  captions: listCaptions,
  draw: drawBox,
  motionTime: timeMotion,
  status: writeStatus,
  startCursor,
  controls: makeControls,
};
