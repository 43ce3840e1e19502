import { type Seat, stakeOf } from '@boxcars/eyes-have-it/party';
import { namesOf } from '../../../core/settings/setup.js';
import { fit, widthOf } from '../../../text/cells.js';
import { type Tone, toned } from '../../../text/rich.js';
import { scrollTop } from '../../../ui/layout.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { PartyState } from '../state.js';
import { type EyesScene, findEndedTurn } from './view.js';

const SCORE_WIDTH = 4;
/** The mark and the spaces around the name, the finishing line, the score, and the stake after it. */
const WIDTH_BESIDE_TRACK = 13;

/** A score slides to where the last turn left it, quickly at first. */
function slideScore(scene: EyesScene, seat: Seat): number {
  const { state, motion = 1 } = scene;
  const ended = findEndedTurn(scene);
  const score = state.scores[seat] ?? 0;
  if (ended?.seat !== seat) return score;
  const stillToGo = Math.round(ended.change * (1 - motion) ** 2);
  return score - stillToGo;
}

/** How many cells of a track these points fill. Any points at all show, and only the target fills the last cell. */
function measure(points: number, target: number, trackLength: number): number {
  if (points >= target) return trackLength;
  return Math.ceil((points / target) * (trackLength - 1));
}

const isMover = (state: PartyState, seat: Seat): boolean => state.phase !== 'over' && state.seat === seat;

function markSeat(state: PartyState, seat: Seat): string {
  if (isMover(state, seat)) return '▸';
  return state.winners.includes(seat) ? '*' : ' ';
}

/** Two players have a colour each. Among more, the one who matters now stands out. */
function chooseTone(state: PartyState, seat: Seat): Tone {
  if (state.scores.length === 2) return seat === 0 ? 'coach' : 'accent';
  return isMover(state, seat) || state.winners.includes(seat) ? 'accent' : 'coach';
}

/** Every seat or, where they do not all fit, those around the mover or the winner. */
function listSeatsInView({ scores, seat, winners }: PartyState, lanes: number): Seat[] {
  const first = scrollTop(winners[0] ?? seat, scores.length, lanes);
  return [...scores.keys()].slice(first, first + lanes);
}

/** A lane for each seat, `pitch` rows apart: its score, then the points at stake, then the way left to the target. */
export function drawRace(canvas: Canvas, scene: EyesScene, pitch: number): void {
  const { state, setup } = scene;
  const names = namesOf(setup);
  const nameWidth = Math.max(...names.map(widthOf));
  const trackLength = canvas.width - nameWidth - WIDTH_BESIDE_TRACK;
  const seats = listSeatsInView(state, Math.ceil(canvas.height / pitch));
  for (const [lane, seat] of seats.entries()) {
    const tone = chooseTone(state, seat);
    const score = slideScore(scene, seat);
    const stake = isMover(state, seat) ? stakeOf(state.turn) : 0;
    const scoreEnd = measure(score, state.rules.target, trackLength);
    const stakeEnd = measure(score + stake, state.rules.target, trackLength);
    canvas.line(lane * pitch, [
      toned(tone, `${markSeat(state, seat)} ${fit(names[seat] ?? '', nameWidth)} `),
      toned(tone, '▇'.repeat(scoreEnd)),
      toned('good', '░'.repeat(stakeEnd - scoreEnd)),
      toned('muted', `${'─'.repeat(trackLength - stakeEnd)}┤`),
      toned('strong', fit(String(score), SCORE_WIDTH, 'right')),
      toned('good', stake > 0 ? ` +${stake}` : ''),
    ]);
  }
}
