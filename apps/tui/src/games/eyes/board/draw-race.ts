import { type Seat, stakeOf } from '@boxcars/eyes-have-it';
import { namesOf } from '../../../core/settings/setup.js';
import { fit, widthOf } from '../../../text/cells.js';
import { type Tone, toned } from '../../../text/rich.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { EyesState } from '../state.js';
import { type EyesScene, findEndedTurn } from './view.js';

const SEATS: readonly Seat[] = [0, 1];
const SCORE_WIDTH = 4;
/** The mark and the spaces around the name, the finishing line, the score, and the stake after it. */
const WIDTH_BESIDE_TRACK = 13;

/** A score slides to where the last turn left it, quickly at first. */
function slideScore(scene: EyesScene, seat: Seat): number {
  const { state, motion = 1 } = scene;
  const ended = findEndedTurn(scene);
  if (ended?.seat !== seat) return state.scores[seat];
  const stillToGo = Math.round(ended.change * (1 - motion) ** 2);
  return state.scores[seat] - stillToGo;
}

/** How many cells of a track these points fill. Any points at all show, and only the target fills the last cell. */
function measure(points: number, target: number, trackLength: number): number {
  if (points >= target) return trackLength;
  return Math.ceil((points / target) * (trackLength - 1));
}

const isMover = (state: EyesState, seat: Seat): boolean => state.phase !== 'over' && state.seat === seat;

function markSeat(state: EyesState, seat: Seat): string {
  if (isMover(state, seat)) return '▸';
  return state.winners.includes(seat) ? '*' : ' ';
}

/** A lane for each seat, `pitch` rows apart: its score, then the points at stake, then the way left to the target. */
export function drawRace(canvas: Canvas, scene: EyesScene, pitch: number): void {
  const { state, setup } = scene;
  const names = namesOf(setup);
  const nameWidth = Math.max(...names.map(widthOf));
  const trackLength = canvas.width - nameWidth - WIDTH_BESIDE_TRACK;
  for (const seat of SEATS) {
    const tone: Tone = seat === 0 ? 'coach' : 'accent';
    const score = slideScore(scene, seat);
    const stake = isMover(state, seat) ? stakeOf(state.turn) : 0;
    const scoreEnd = measure(score, state.rules.target, trackLength);
    const stakeEnd = measure(score + stake, state.rules.target, trackLength);
    canvas.line(seat * pitch, [
      toned(tone, `${markSeat(state, seat)} ${fit(names[seat] ?? '', nameWidth)} `),
      toned(tone, '▇'.repeat(scoreEnd)),
      toned('good', '░'.repeat(stakeEnd - scoreEnd)),
      toned('muted', `${'─'.repeat(trackLength - stakeEnd)}┤`),
      toned('strong', fit(String(score), SCORE_WIDTH, 'right')),
      toned('good', stake > 0 ? ` +${stake}` : ''),
    ]);
  }
}
