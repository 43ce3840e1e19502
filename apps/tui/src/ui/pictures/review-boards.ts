// The real board at a moment of a review: alone with the moves marked on it, or above par's.

import type { Moment, PairedMoment } from '../../core/analysis/moments.js';
import type { Decision, Review } from '../../core/analysis/review.js';
import type { Match } from '../../core/records/match.js';
import { isLapse } from '../../core/records/summary.js';
import { findRoundScore, nameRound } from '../../reports/review.js';
import { listOf } from '../../text/phrases.js';
import { type Rich, richWidth, toned } from '../../text/rich.js';
import { type Board, makeScene, type Scene } from '../board/board.js';
import type { Canvas } from '../paint/canvas.js';
import { MARK_LOOKS } from './marks.js';

export function findDecision({ decisions }: Review, { step, endsTurn }: Moment): Decision | undefined {
  return endsTurn ? undefined : decisions.find((decision) => decision.step === step);
}

/** The review has a score sheet of its own, so the board need not draw one. */
function stageMoment(match: Match, moment: Moment): Scene {
  const scene = { ...makeScene(match, moment.step), hasSheetBeside: true };
  if (moment.endsTurn) return scene;
  // A turn that opens with a choice shares its state with the end of the turn before, which must not show.
  return { ...scene, happened: moment.roll ? scene.happened : [], intent: match.record.moves[moment.step] };
}

export function drawReviewBoard(canvas: Canvas, board: Board, review: Review, moment: Moment): void {
  const decision = findDecision(review, moment);
  const compared = decision?.mark && { played: decision.move, best: decision.best };
  board.draw(canvas, { ...stageMoment(review.match, moment), compared });
}

/** What one side does at this moment, the fullest wording first. */
function describeSide(match: Match, moment: Moment, isNow: boolean): string[] {
  const rolled = isNow && moment.roll ? `rolled ${listOf(moment.roll)}` : undefined;
  if (moment.endsTurn) {
    const result = `${nameRound(match, moment.round).toLowerCase()} ended: ${findRoundScore(match, moment)}`;
    return rolled ? [`${rolled}, and ${result}`, result] : [result];
  }
  const move = match.game.words.moveName(match.record.moves[moment.step] ?? '');
  return rolled ? [`${rolled}, and chose ${move}`, `chose ${move}`] : [`chose ${move}`];
}

function drawLabel(row: Canvas, name: string, wordings: readonly string[], suffix: Rich): void {
  const bare = wordings.map((wording) => [toned('accent', ` ${name}  `), wording]);
  const lines = [...bare.map((line) => [line, suffix]), ...bare];
  row.line(0, lines.find((line) => richWidth(line) <= row.width) ?? toned('accent', ` ${name}`));
}

/** The person's board above par's, each under a line that says what it does with this roll. */
export function drawBesidePar(canvas: Canvas, board: Board, review: Review, par: Match, pair: PairedMoment): void {
  const { match, seat } = review;
  const half = Math.floor(canvas.height / 2);
  const isNow = (moment: Moment): boolean => moment.round === pair.round && moment.beat === pair.beat;

  const mark = findDecision(review, pair.own)?.mark;
  const suffix = isLapse(mark) ? toned(MARK_LOOKS[mark].tone, `, a ${mark}`) : '';
  drawLabel(canvas, 'You', describeSide(match, pair.own, isNow(pair.own)), suffix);
  board.draw(canvas.part(0, 1, canvas.width, half - 1), { ...stageMoment(match, pair.own), hasRollBeside: true });

  const lower = canvas.part(0, canvas.height - half);
  const setup = { ...par.record, players: par.record.players.with(seat, { name: 'Par' }) };
  drawLabel(lower, 'Par', describeSide(par, pair.par, isNow(pair.par)), toned('muted', ' (perfect play)'));
  board.draw(lower.part(0, 1), { ...stageMoment(par, pair.par), setup, hasRollBeside: true });
}
