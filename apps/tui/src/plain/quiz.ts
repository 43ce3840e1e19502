import type { Manner } from '../core/contract/game.js';
import { placeOfQuestion } from '../core/learn/course.js';
import type { Exercise, Quiz } from '../core/learn/quiz.js';
import { namesOf } from '../core/play/setup.js';
import type { Services } from '../core/services.js';
import { mannerFor } from '../core/settings/settings.js';
import { rankingText } from '../reports/advice.js';
import { rulesReport } from '../reports/game.js';
import { promptFor, verdictOn } from '../reports/quiz.js';
import { textOf } from '../text/rich.js';
import { plainTyping } from '../text/typing.js';
import type { Dialogue } from './dialogue.js';
import { isBack, isQuit, isYes } from './dialogue.js';
import { explorePlainly } from './explorer.js';

/** Undefined is quit, and null is back. */
async function askMove(
  { course: { game } }: Quiz,
  { question }: Exercise,
  io: Dialogue,
  manner: Manner,
): Promise<string | null | undefined> {
  const { state, setup } = question;
  for (;;) {
    const typed = await io.ask(game.words.ask(state, namesOf(setup), manner));
    if (typed === undefined || isQuit(typed)) return undefined;
    if (isBack(typed)) return null;
    const answer = plainTyping(typed).toLowerCase();
    if (['help', '?', 'hint'].includes(answer)) {
      io.show([...rulesReport(game, setup), { text: 'There are no hints here. Type your move, or back or quit.' }]);
      continue;
    }
    const move = game.words.readMove(answer, state);
    const step = move.ok ? game.apply(state, move.value) : move;
    if (move.ok && step.ok) return game.spell?.(move.value) ?? move.value;
    if (!step.ok) io.reply(game.words.refusal?.(step, manner) ?? step.message);
  }
}

/** Asks whether to go on, with the explorer on offer. Undefined is quit. */
async function goesOn(
  services: Services,
  io: Dialogue,
  { course }: Quiz,
  { question }: Exercise,
): Promise<boolean | undefined> {
  for (;;) {
    const typed = await io.ask('Go on? (y/n, or explore)');
    if (typed === undefined || isQuit(typed)) return undefined;
    const answer = plainTyping(typed).toLowerCase();
    if (isYes(answer) || answer === 'next') return true;
    if (/^no?$/.test(answer) || isBack(answer)) return false;
    if (!['e', 'explore'].includes(answer))
      io.reply('Type y to go on, n to stop, or explore to look into this position.');
    else if ((await explorePlainly(services, io, course, placeOfQuestion(course, question))).hasQuit) return undefined;
  }
}

/** Puts a quiz, and any sequel that is wanted. Gives false to leave Boxcars. */
export async function quizPlainly(services: Services, io: Dialogue, quiz: Quiz): Promise<boolean> {
  const { game } = quiz.course;
  for (;;) {
    const next = await io.wait('Working out the odds', quiz.next());
    io.reply('');
    if ('report' in next) {
      io.show(next.report);
      const answer = next.sequel ? await io.ask(`${next.sequel.label}? (y/n)`) : 'n';
      if (answer === undefined || isQuit(answer)) return false;
      return next.sequel && isYes(answer) ? quizPlainly(services, io, next.sequel.quiz) : true;
    }
    const { question, captions, note, settle } = next;
    const [advice, position] = [question.advise(), game.words.position(question.state)];
    io.reply(`${quiz.title}: ${captions.join(', ')}.`);
    if (note) io.reply(note);
    if (!settle) {
      io.reply(`For example, at ${position}: ${game.words.moveName(advice.moves[0].move)}.`);
      continue;
    }
    io.reply(`At ${position}. ${promptFor(advice)}`);
    const move = await askMove(quiz, next, io, mannerFor(services.settings.get()));
    if (!move) return move === null;
    const verdict = verdictOn(game, next, move);
    for (const line of [textOf(verdict.said), rankingText(game, verdict.advice), verdict.reason]) io.reply(line);
    const isWanted = await goesOn(services, io, quiz, next);
    if (!isWanted) return isWanted === false;
  }
}
