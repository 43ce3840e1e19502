import type { TurnResult } from '@boxcars/eyes-have-it';
import { namesOf } from '../../../core/play/setup.js';
import { fit } from '../../../text/cells.js';
import { type Rich, toned } from '../../../text/rich.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { finishedTurns } from '../../rounds.js';
import { sheetCell } from '../state.js';
import type { EyesScene } from './view.js';

const ENDING_TONES = { held: 'plain', 'five-rolls': 'plain', double: 'muted', 'box-cars': 'bad' } as const;

/** The latest rounds that fit. */
export function drawSheet(canvas: Canvas, { state, history, setup }: EyesScene): void {
  const results = finishedTurns(history);
  const column = (canvas.width - 5) >> 1;
  const right = (text: string): string => ` ${fit(text, column - 1, 'right')}`;
  const cell = (result: TurnResult | undefined, isInPlay: boolean): Rich =>
    result ? toned(ENDING_TONES[result.ending], right(sheetCell(result))) : toned('accent', right(isInPlay ? '…' : ''));
  const [first = '', second = ''] = namesOf(setup);
  canvas.line(0, [toned('muted', 'Round'), toned('coach', right(first)), toned('accent', right(second))]);
  canvas.line(1, toned('muted', '─'.repeat(5 + 2 * column)));
  const firstRound = Math.max(1, state.round - (canvas.height - 3));
  for (let round = firstRound; round <= state.round; round++) {
    const cells = [0, 1].map((seat) => cell(results[2 * round - 2 + seat], seat === state.seat));
    canvas.line(2 + round - firstRound, [toned('muted', fit(String(round), 5, 'right')), cells]);
  }
}
