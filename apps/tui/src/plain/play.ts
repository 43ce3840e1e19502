import { parseFaces, toRoll } from '@boxcars/dice';
import type { Advice } from '../core/contract/coach.js';
import { accepted, type GameEvent, type Outcome, refused } from '../core/contract/game.js';
import { isOver, moverOf, needOf, stateOf, stepOf } from '../core/play/match.js';
import type { Session } from '../core/play/session.js';
import { namesOf } from '../core/play/setup.js';
import type { CoachMode } from '../core/settings/settings.js';
import { objection, ranking } from '../reports/advice.js';
import { diceText, exitLine, rulesReport, spokenSheet } from '../reports/game.js';
import { counted, YOU } from '../text/phrases.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import { type Dialogue, isQuit } from './dialogue.js';

interface PlainGame {
  readonly session: Session;
  readonly io: Dialogue;
  readonly coach: CoachMode;
}

// A screen reader reads out every one.
const MOVES_IN_A_HINT = 3;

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

async function adviceFor({ session, io }: PlainGame): Promise<Advice | undefined> {
  if (session.coaching) await io.wait('Working out the odds', session.coaching.rest());
  return session.advice();
}

async function giveHint(playing: PlainGame): Promise<void> {
  const { session, io, coach } = playing;
  if (coach === 'off') return io.reply('The coach is off. --coach hint turns it on.');
  if (needOf(session.match).type !== 'choice') return io.reply('There is nothing to choose until the dice are thrown.');
  const advice = await adviceFor(playing);
  if (!advice) return io.reply('This game has no coach.');
  session.markCoached();
  const moves = ranking(session.match.game, advice).map(({ name, shown }) => `${name} (${shown})`);
  const rest = moves.length > MOVES_IN_A_HINT ? `, and ${counted(moves.length - MOVES_IN_A_HINT, 'other move')}` : '';
  io.reply(`Coach, by ${advice.goal}: ${moves.slice(0, MOVES_IN_A_HINT).join(', ')}${rest}.`);
  io.reply(advice.reason);
}

/** Asks until the answer is not one that works at any question. Undefined is quit. */
async function ask(playing: PlainGame, question: string): Promise<string | undefined> {
  const { session, io } = playing;
  for (;;) {
    const typed = await io.ask(question);
    const answer = typed && plainTyping(typed).toLowerCase();
    if (answer === undefined || isQuit(answer)) return undefined;
    if (answer === 'hint') await giveHint(playing);
    else if (answer === 'scores') io.show(spokenSheet(session.match));
    else if (answer === 'help' || answer === '?') {
      io.show([
        ...rulesReport(session.match.game, session.match.record),
        { text: 'At any question you can type hint, scores, help or quit.' },
      ]);
    } else return answer;
  }
}

/** Whether the move goes ahead. Undefined is quit. */
async function passesTutor(playing: PlainGame, move: string): Promise<boolean | undefined> {
  const advice = playing.coach === 'tutor' ? await adviceFor(playing) : undefined;
  const warning = advice && objection(playing.session.match.game, advice, move);
  if (!warning) return true;
  playing.session.markCoached();
  playing.io.reply(`Coach: ${warning}`);
  for (;;) {
    const answer = await ask(playing, 'Play it anyway? (y/n)');
    if (answer === undefined) return undefined;
    if (/^(y|yes|n|no)$/.test(answer)) return answer.startsWith('y');
    playing.io.reply('Type y to play it, or n to think again.');
  }
}

/** Asks for a move or for real faces until one is played. False is quit. */
async function playAnswer(
  playing: PlainGame,
  question: string,
  read: (answer: string) => Outcome<GameEvent>,
): Promise<boolean> {
  for (;;) {
    const answer = await ask(playing, question);
    if (answer === undefined) return false;
    const event = read(answer);
    const goesAhead = event.ok && typeof event.value === 'string' ? await passesTutor(playing, event.value) : true;
    if (goesAhead === undefined) return false;
    if (!goesAhead) continue;
    const refusal = event.ok ? playing.session.play(event.value) : event;
    if (!refusal) return true;
    playing.io.reply(refusal.message);
  }
}

/** Plays one event. False once the game is over or the player has quit. */
async function playOne(playing: PlainGame): Promise<boolean> {
  const { session } = playing;
  const { match } = session;
  const [need, mover, state] = [needOf(match), moverOf(match), stateOf(match)];
  if (need.type === 'over' || !mover) return false;
  if (need.type === 'roll' && session.hasRealDice) {
    const question = `Throw ${need.dice === 1 ? 'one die' : 'two dice'}${mover.name === YOU ? '' : ` for ${mover.name}`}. Which ${need.dice === 1 ? 'face' : 'faces'}?`;
    return playAnswer(playing, question, (answer) => readFaces(answer, need.dice));
  }
  if (need.type === 'roll') session.roll();
  else if (mover.computer) session.play(session.computerMove() ?? (await adviceFor(playing))?.moves[0].move ?? '');
  else {
    if (playing.coach === 'always') await giveHint(playing);
    return playAnswer(playing, match.game.words.ask(state, namesOf(match.record)), (answer) =>
      match.game.words.readMove(answer, state),
    );
  }
  return true;
}

/** Plays line by line until the game ends or the player quits, and gives whether it ended. */
export async function playPlainly(session: Session, io: Dialogue, coach: CoachMode): Promise<boolean> {
  const { game, record, states } = session.match;
  const tell = (at?: number): void => {
    for (const line of game.words.tell(stepOf(session.match, at), namesOf(record))) io.tell(line);
  };
  io.tell(`${game.title}: ${game.words.variant(record)}, ${diceText(record)}.`);
  io.tell(`Type help for the rules, ${coach === 'off' || !game.coach ? '' : 'hint for the odds, '}or quit.`);
  // A resumed game is told again from the start of the turn in play.
  const turnStart = states
    .map((state) => game.next(state))
    .findLastIndex((need) => need.type === 'roll' && need.opensTurn);
  for (let at = Math.max(0, turnStart); at < states.length; at++) tell(at);
  while (await playOne({ session, io, coach })) tell();
  session.saveIfUnsaved();
  const hasEnded = isOver(session.match);
  const parting = hasEnded && !record.daily ? undefined : exitLine(session);
  if (parting) io.tell(parting);
  return hasEnded;
}
