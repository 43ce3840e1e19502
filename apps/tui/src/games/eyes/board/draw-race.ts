import { type Seat, stakeOf } from '@boxcars/eyes-have-it';
import { namesOf } from '../../../core/settings/setup.js';
import { fit, widthOf } from '../../../text/cells.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { TONES } from '../../../ui/paint/palette.js';
import type { EyesScene } from './view.js';

/** A score slides to where the last turn left it. */
function scoreShown({ state, happened, motion = 1 }: EyesScene, seat: Seat): number {
  const ended = happened.find((happening) => happening.type === 'turn-ended');
  return state.scores[seat] - (ended?.result.seat === seat ? Math.round(ended.result.change * (1 - motion) ** 2) : 0);
}

/** A lane for each seat: its score, then the points at stake, then the way left to the target. */
export function drawRace(canvas: Canvas, scene: EyesScene, spacing: number): void {
  const { state, setup } = scene;
  const names = namesOf(setup);
  const nameWidth = Math.max(...names.map(widthOf));
  const length = canvas.width - nameWidth - 13;
  const cells = (points: number): number =>
    Math.min(length, Math.ceil((points / state.rules.target) * (length - 1)) + Number(points >= state.rules.target));
  for (const seat of [0, 1] as const) {
    const y = seat * spacing;
    const tone = TONES[seat === 0 ? 'coach' : 'accent'];
    const isMover = state.phase !== 'over' && state.seat === seat;
    const score = scoreShown(scene, seat);
    const stake = isMover ? stakeOf(state.turn) : 0;
    let x = canvas.text(
      0,
      y,
      `${isMover ? '▸' : state.winners.includes(seat) ? '*' : ' '} ${fit(names[seat] ?? '', nameWidth)} `,
      tone,
    );
    x = canvas.text(x, y, '▇'.repeat(cells(score)), tone);
    x = canvas.text(x, y, '░'.repeat(cells(score + stake) - cells(score)), TONES.good);
    x = canvas.text(x, y, `${'─'.repeat(length - cells(score + stake))}┤`, TONES.muted);
    x = canvas.text(x, y, fit(String(score), 4, 'right'), TONES.strong);
    if (stake > 0) canvas.text(x, y, ` +${stake}`, TONES.good);
  }
}
