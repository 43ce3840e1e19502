// Asking at the table in plain mode, where hint, scores, undo, help and quit work at every question.

import { computeParSoFar } from '../core/analysis/par.js';
import type { Advice, Coach } from '../core/contract/coach.js';
import { findPassedLimit, type Wording } from '../core/contract/game.js';
import type { Session } from '../core/play/session.js';
import { type Match, needOf, stateOf, stepOf } from '../core/records/match.js';
import type { CoachMode } from '../core/settings/settings.js';
import { isChildsGame, namesOf } from '../core/settings/setup.js';
import { describeRanking, objectToMove } from '../reports/advice.js';
import { reportRules } from '../reports/game.js';
import { speakSheet } from '../reports/score-sheet.js';
import { showOneWay } from '../reports/sums.js';
import { percent } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { type Dialogue, isHelp, isNo, isQuit, isYes, normalise } from './dialogue.js';

/** A game that is being played line by line. */
export interface PlainGame {
  readonly session: Session;
  readonly io: Dialogue;
  readonly coach: CoachMode;
  readonly wording: Wording;
  /** Perfect play on the same dice, for a game that is compared with it box by box. */
  readonly par: Match | null;
}

/** What a player can say in place of an answer, and which ends the question. */
export type Interruption = 'quit' | 'undo';

const HELP =
  'At any question you can type hint, undo, scores, help or quit. An empty line, or repeat, says the position and the question again.';

/** Undefined for a game without a coach. */
async function waitForCoach({ session, io }: PlainGame): Promise<Coach | undefined> {
  // Once the coach is loaded, it may find that this position needs more work.
  while (session.coaching && !session.coaching.result) await io.wait('Working out the odds', session.coaching.rest());
  return session.coaching?.result;
}

export async function waitForAdvice(playing: PlainGame): Promise<Advice | undefined> {
  const coach = await waitForCoach(playing);
  return coach?.advise(stateOf(playing.session.match));
}

export async function giveHint(playing: PlainGame): Promise<void> {
  const { session, io, coach } = playing;
  if (coach === 'off') return io.reply('The coach is off. Settings, or --coach hint, turns it on.');
  if (needOf(session.match).type !== 'choice') return io.reply('There is nothing to choose until the dice are thrown.');
  const oneWay = showOneWay(session.match);
  if (oneWay) {
    session.markCoached();
    return io.reply(oneWay);
  }
  const limit = findPassedLimit(session.match.game, session.match.record.players.length);
  if (limit) {
    session.markCoached();
    return io.reply(limit.hint(stateOf(session.match)));
  }
  const advice = await waitForAdvice(playing);
  if (!advice) return io.reply('This game has no coach.');
  session.markCoached();
  io.reply(describeRanking(session.match.game, advice));
  io.reply(advice.reason);
}

async function reportChances(playing: PlainGame): Promise<Report> {
  const { match } = playing.session;
  if (playing.coach === 'off' || isChildsGame(match.record)) return [];
  const coach = await waitForCoach(playing);
  const shares = coach?.shares?.(stateOf(match));
  if (!shares) return [];
  const chances = namesOf(match.record).map((name, seat) => `${name} ${percent(shares[seat] ?? 0, 0)}`);
  return [{ text: `Chance to win: ${chances.join(', ')}.` }];
}

async function showScores(playing: PlainGame): Promise<void> {
  const { session, io, par } = playing;
  const sheet = speakSheet(session.match, par ? computeParSoFar(par, session.match) : undefined);
  const chances = await reportChances(playing);
  io.show([...sheet, ...chances]);
}

function showHelp({ session: { match }, io }: PlainGame): void {
  io.show([...reportRules(match.game, match.record), { text: HELP }]);
}

function sayPosition({ session: { match }, io, wording }: PlainGame): void {
  const { words } = match.game;
  const names = namesOf(match.record);
  const lines = words.recap?.(stateOf(match), names, wording) ?? words.tell(stepOf(match), names, wording);
  for (const line of lines) io.reply(line);
}

/** Asks until the answer is meant for this question. */
export async function askAtTable(
  playing: PlainGame,
  question: string,
): Promise<{ readonly answer: string } | Interruption> {
  const { session, io } = playing;
  for (;;) {
    const typed = await io.ask(question, { repeat: () => sayPosition(playing) });
    if (typed === undefined || isQuit(typed)) return 'quit';
    const answer = normalise(typed);
    if (answer === 'hint') await giveHint(playing);
    else if (answer === 'scores') await showScores(playing);
    else if (isHelp(answer)) showHelp(playing);
    else if (answer === 'undo' || answer === 'u') {
      const whyNot = session.whyNoUndo();
      if (!whyNot) return 'undo';
      io.reply(whyNot);
    } else return { answer };
  }
}

/** Lets the tutor object to a move, and gives what the player then wants. */
export async function consultTutor(playing: PlainGame, move: string): Promise<'play' | 'think-again' | Interruption> {
  const { session, io, coach } = playing;
  if (coach !== 'tutor') return 'play';
  const advice = await waitForAdvice(playing);
  const warning = advice && objectToMove(session.match.game, advice, move);
  if (!warning) return 'play';
  session.markCoached();
  io.reply(`Coach: ${warning}`);
  for (;;) {
    const said = await askAtTable(playing, 'Play it anyway? (y/n)');
    if (typeof said === 'string') return said;
    if (isYes(said.answer)) return 'play';
    if (isNo(said.answer)) return 'think-again';
    io.reply('Type y to play it, or n to think again.');
  }
}
