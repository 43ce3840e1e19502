import type { Wording } from '../core/contract/game.js';
import { scenarioOfQuestion } from '../core/learn/course.js';
import type { Exercise, LearnServices, Quiz } from '../core/learn/quiz.js';
import { chooseWording } from '../core/settings/settings.js';
import { namesOf } from '../core/settings/setup.js';
import { rankingText } from '../reports/advice.js';
import { rulesReport } from '../reports/game.js';
import { promptFor, verdictOn } from '../reports/quiz.js';
import { textOf } from '../text/rich.js';
import { plainTyping } from '../text/typing.js';
import { type Dialogue, isLeaving, isYes } from './dialogue.js';
import { explorePlainly } from './explorer.js';

/** Undefined is back or quit. */
async function askMove(
  { course: { game } }: Quiz,
  { question }: Exercise,
  io: Dialogue,
  wording: Wording,
): Promise<string | undefined> {
  const { state, setup } = question;
  for (;;) {
    const typed = await io.ask(game.words.ask(state, namesOf(setup), wording));
    if (isLeaving(typed)) return undefined;
    const answer = plainTyping(typed).toLowerCase();
    if (['help', '?', 'hint'].includes(answer)) {
      if (answer !== 'hint') io.show(rulesReport(game, setup));
      io.reply('There are no hints here. Type your move, help for the rules, or back.');
      continue;
    }
    const move = game.words.readMove(answer, state);
    const step = move.ok ? game.apply(state, move.value) : move;
    if (move.ok && step.ok) return game.spell?.(move.value) ?? move.value;
    if (!step.ok) io.reply(game.words.refusal?.(step, wording) ?? step.message);
  }
}

/** Asks until the answer is yes or no, with the explorer on offer if there is a position. */
async function goesOn(io: Dialogue, question: string, explore?: () => Promise<unknown>): Promise<boolean> {
  while (!io.hasQuit) {
    const typed = await io.ask(`${question} (y/n${explore ? ', or explore' : ''})`);
    if (isLeaving(typed)) break;
    const answer = plainTyping(typed).toLowerCase();
    if (isYes(answer) || /^no?$/.test(answer)) return isYes(answer);
    if (explore && ['e', 'explore'].includes(answer)) await explore();
    else io.reply('Type y to go on, or n to stop.');
  }
  return false;
}

/** Puts a quiz, and any sequel that is wanted. */
export async function quizPlainly(services: LearnServices, io: Dialogue, quiz: Quiz): Promise<void> {
  const { game } = quiz.course;
  for (;;) {
    const next = await io.wait('Working out the odds', quiz.next());
    io.reply('');
    if ('report' in next) {
      io.show(next.report);
      if (next.sequel && (await goesOn(io, `${next.sequel.label}?`))) await quizPlainly(services, io, next.sequel.quiz);
      return;
    }
    const { question, captions, note, settle } = next;
    const [advice, position] = [question.advise(), game.words.position(question.state)];
    io.reply(`${quiz.title}: ${captions.join(', ')}.`);
    if (note) io.reply(note);
    if (!settle) {
      io.reply(`An example: ${position}. The best move is ${game.words.moveName(advice.moves[0].move)}.`);
      continue;
    }
    io.reply(`At ${position}. ${promptFor(advice)}`);
    const move = await askMove(quiz, next, io, chooseWording(services.settings.get()));
    if (!move) return;
    const verdict = verdictOn(game, next, move);
    for (const line of [textOf(verdict.said), rankingText(game, verdict.advice), verdict.reason]) io.reply(line);
    const explore = (): Promise<unknown> =>
      explorePlainly(services, io, quiz.course, scenarioOfQuestion(quiz.course, question));
    if (!(await goesOn(io, 'Go on?', explore))) return;
  }
}
