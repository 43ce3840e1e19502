import { parseFaces, toRoll } from '@boxcars/dice';
import { loadReviewsIfCoached, loadSoloPar } from '../core/analysis/load-review.js';
import { parSoFar } from '../core/analysis/par.js';
import type { Advice, Coach } from '../core/contract/coach.js';
import { accepted, type GameEvent, type Outcome, refused, type Wording } from '../core/contract/game.js';
import type { Session } from '../core/play/session.js';
import { isOver, type Match, moverOf, needOf, stateOf, stepOf } from '../core/records/match.js';
import { type CoachMode, chooseWording, type Preferences } from '../core/settings/settings.js';
import { namesOf } from '../core/settings/setup.js';
import { objection, rankingText } from '../reports/advice.js';
import { diceText, exitLine, rulesReport, spokenSheet, undoneText } from '../reports/game.js';
import { betweenRoundsText, closingText, costliestText } from '../reports/result.js';
import { canShare, shareLines } from '../reports/share.js';
import { percent, YOU } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import { type Dialogue, isQuit, isYes } from './dialogue.js';

interface PlainGame {
  readonly session: Session;
  readonly io: Dialogue;
  readonly coach: CoachMode;
  readonly wording: Wording;
  readonly par: Match | null;
}

/** What a player can say in place of an answer that ends the question. */
type Leaving = 'quit' | 'undo';

function readFaces(answer: string, count: number): Outcome<GameEvent> {
  try {
    const faces = parseFaces(answer);
    if (faces.length === count) return accepted(toRoll(faces));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const wanted = count === 1 ? 'one face from 1 to 6' : 'two faces from 1 to 6, such as 3 5';
  return refused('wrong-faces', `${quoted(answer)} cannot be the roll. Type ${wanted}.`);
}

async function readyCoach({ session, io }: PlainGame): Promise<Coach | undefined> {
  while (session.coaching && !session.coaching.result) await io.wait('Working out the odds', session.coaching.rest());
  return session.coaching?.result;
}

const adviceFor = async (playing: PlainGame): Promise<Advice | undefined> =>
  (await readyCoach(playing))?.advise(stateOf(playing.session.match));

async function giveHint(playing: PlainGame): Promise<void> {
  const { session, io, coach } = playing;
  if (coach === 'off') return io.reply('The coach is off. --coach hint turns it on.');
  if (needOf(session.match).type !== 'choice') return io.reply('There is nothing to choose until the dice are thrown.');
  const advice = await adviceFor(playing);
  if (!advice) return io.reply('This game has no coach.');
  session.markCoached();
  io.reply(rankingText(session.match.game, advice));
  io.reply(advice.reason);
}

/** Asks until the answer is not one that works at any question. */
async function ask(playing: PlainGame, question: string): Promise<{ readonly answer: string } | Leaving> {
  const { session, io } = playing;
  for (;;) {
    const typed = await io.ask(question);
    const answer = typed && plainTyping(typed).toLowerCase();
    if (answer === undefined || isQuit(answer)) return 'quit';
    if (answer === 'hint') await giveHint(playing);
    else if (answer === 'scores')
      io.show([
        ...spokenSheet(session.match, playing.par ? parSoFar(playing.par, session.match) : undefined),
        ...(await chancesReport(playing)),
      ]);
    else if (answer === 'undo' || answer === 'u') {
      const why = session.whyNoUndo();
      if (!why) return 'undo';
      io.reply(why);
    } else if (answer === 'help' || answer === '?') {
      io.show([
        ...rulesReport(session.match.game, session.match.record),
        { text: 'At any question you can type hint, undo, scores, help or quit.' },
      ]);
    } else return { answer };
  }
}

async function chancesReport(playing: PlainGame): Promise<Report> {
  const { match } = playing.session;
  const shares = playing.coach === 'off' ? undefined : (await readyCoach(playing))?.shares?.(stateOf(match));
  return shares
    ? [
        {
          text: `Chance to win: ${namesOf(match.record)
            .map((name, seat) => `${name} ${percent(shares[seat] ?? 0, 0)}`)
            .join(', ')}.`,
        },
      ]
    : [];
}

/** Whether the move goes ahead. */
async function passesTutor(playing: PlainGame, move: string): Promise<boolean | Leaving> {
  const advice = playing.coach === 'tutor' ? await adviceFor(playing) : undefined;
  const warning = advice && objection(playing.session.match.game, advice, move);
  if (!warning) return true;
  playing.session.markCoached();
  playing.io.reply(`Coach: ${warning}`);
  for (;;) {
    const said = await ask(playing, 'Play it anyway? (y/n)');
    if (typeof said === 'string') return said;
    if (/^(y|yes|n|no)$/.test(said.answer)) return isYes(said.answer);
    playing.io.reply('Type y to play it, or n to think again.');
  }
}

/** Asks for a move or for real faces until one is played. */
async function playAnswer(
  playing: PlainGame,
  question: string,
  read: (answer: string) => Outcome<GameEvent>,
): Promise<'played' | Leaving> {
  const { session, io, wording } = playing;
  for (;;) {
    const said = await ask(playing, question);
    if (typeof said === 'string') return said;
    const event = read(said.answer);
    const goesAhead = event.ok && typeof event.value === 'string' ? await passesTutor(playing, event.value) : true;
    if (typeof goesAhead === 'string') return goesAhead;
    if (!goesAhead) continue;
    const refusal = event.ok ? session.play(event.value) : event;
    if (!refusal) return 'played';
    io.reply(session.match.game.words.refusal?.(refusal, wording) ?? refusal.message);
  }
}

/** Plays one event of a game that is not over. */
async function playOne(playing: PlainGame): Promise<'played' | Leaving> {
  const { session, wording } = playing;
  const { match } = session;
  const [need, mover, state] = [needOf(match), moverOf(match), stateOf(match)];
  if (need.type === 'roll' && session.hasRealDice) {
    const question = `Throw ${need.dice === 1 ? 'one die' : 'two dice'}${mover?.name === YOU ? '' : ` for ${mover?.name}`}. Which ${need.dice === 1 ? 'face' : 'faces'}?`;
    return playAnswer(playing, question, (answer) => readFaces(answer, need.dice));
  }
  if (need.type === 'roll') session.roll();
  else if (mover?.computer) session.play(session.computerMove() ?? (await adviceFor(playing))?.moves[0].move ?? '');
  else {
    if (playing.coach === 'always') await giveHint(playing);
    return playAnswer(playing, match.game.words.ask(state, namesOf(match.record), wording), (answer) =>
      match.game.words.readMove(answer, state),
    );
  }
  return 'played';
}

async function tellResult(session: Session, io: Dialogue): Promise<void> {
  const reviews = await io.wait('Working out the odds', loadReviewsIfCoached(session.solverCache, session.match));
  const [first] = reviews;
  if (!first) return;
  io.tell(closingText(reviews));
  if (session.match.record.daily) io.tell(costliestText(first));
  if (canShare(session.match)) for (const line of ['', 'To share:', ...shareLines(first, 'words')]) io.tell(line);
}

/** Plays line by line until the game ends or the player quits, and gives whether it ended. */
export async function playPlainly(session: Session, io: Dialogue, preferences: Preferences): Promise<boolean> {
  const { game, record, states } = session.match;
  const [{ coach }, wording] = [preferences, chooseWording(preferences)];
  const par = await io.wait('Working out the odds', loadSoloPar(session.solverCache, session.match));
  function tell(at?: number): void {
    const lines = game.words.tell(stepOf(session.match, at), namesOf(record), wording);
    const parLine = par && at === undefined && betweenRoundsText(session.match, par);
    // It belongs to the round that has ended, before the gap that opens the next.
    for (const line of parLine ? lines.toSpliced(lines.lastIndexOf(''), 0, parLine) : lines) io.tell(line);
  }
  io.tell(`${game.title}: ${game.words.variant(record)}, ${diceText(record)}.`);
  io.tell(
    `Type help for the rules, ${coach === 'off' || !game.coach ? '' : 'hint for the odds, '}${record.daily?.counts ? '' : 'undo, '}or quit.`,
  );
  // A resumed game is told again from the start of the turn in play.
  const turnStart = states
    .map((state) => game.next(state))
    .findLastIndex((need) => need.type === 'roll' && need.opensTurn);
  for (let at = Math.max(0, turnStart); at < states.length; at++) tell(at);
  while (!isOver(session.match)) {
    const outcome = await playOne({ session, io, coach, wording, par });
    if (outcome === 'quit') break;
    if (outcome === 'undo') io.reply(undoneText(session.match, session.undo()));
    tell();
  }
  session.saveIfUnsaved();
  const hasEnded = isOver(session.match);
  const parting = hasEnded ? undefined : exitLine(session);
  if (parting) io.tell(parting);
  if (hasEnded && io.isTelling) await tellResult(session, io);
  return hasEnded;
}
