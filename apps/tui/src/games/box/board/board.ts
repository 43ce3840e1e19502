import type { Happening } from '@boxcars/shut-the-box';
import type { Board } from '../../../ui/board/board.js';
import type { Editor } from '../../../ui/board/editor.js';
import { type BoxState, isOpenEnded, totalToBeat } from '../state.js';
import { roundName } from '../words.js';
import { type Cursor, controls, cursorFor, tileKeys } from './cursor.js';
import { drawBox } from './draw-box.js';
import { editor } from './editor.js';
import { status } from './status.js';
import { FALL_MS, finishedBox, justFlipped, SHUTTING_MS } from './view.js';

export const board: Board<BoxState, Happening, Cursor> & { readonly editor: Editor } = {
  handoverTime: 3500,
  editor,
  keys: ({ rules }) => [
    ['←→', 'Move over the standing tiles; Home and End jump'],
    ['↑↓ space', 'Pick, drop or toggle the tile under the cursor'],
    [
      tileKeys(Number(rules.tiles)),
      Number(rules.tiles) <= 9 ? 'Toggle that tile' : 'Toggle a tile; the keys after 9 are 10 and up',
    ],
    ['enter', 'Flip the picked tiles if they add up, or else toggle'],
    ['backspace', 'Drop all'],
  ],
  captions(scene) {
    const { state } = scene;
    const { rounds, tiles, scoring, ending, limit } = state.rules;
    const toBeat = finishedBox(scene) ? undefined : totalToBeat(state);
    return [
      ...(rounds > 1 || isOpenEnded(state.rules)
        ? [`${state.rules.players === 1 ? 'box' : 'round'} ${roundName(state)}`]
        : []),
      ...(isOpenEnded(state.rules) ? [`${ending === 'knockout' ? 'out at' : 'to'} ${limit}`] : []),
      ...(toBeat ? [`${toBeat.total} to beat`] : []),
      `${tiles} tiles${scoring === 'sum' ? '' : `, by ${scoring}`}`,
    ];
  },
  draw: drawBox,
  motionTime(step) {
    if (justFlipped(step).length === 0) return 0;
    return step.happened.some(({ type }) => type === 'turn-ended') ? SHUTTING_MS : FALL_MS;
  },
  status,
  cursorFor,
  controls,
};
