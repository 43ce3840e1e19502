import { dayText } from '../../text/dates.js';
import { withCommas } from '../../text/phrases.js';
import type { SavedGame } from '../records/summary.js';
import { isDue, listOpenMistakes, loadPlayed, type Mistake, poseMistake } from './mistakes.js';
import { type Closing, fileAnswer, type Pupil, type Quiz } from './quiz.js';

// A sitting is short, however many have built up.
const MOST_IN_A_SITTING = 10;

export const ABOUT_MISTAKES = 'A mistake in a game, or a missed puzzle, is kept until you get it right on a later day.';

/** How many are due, or else how many wait. */
export function describeMistakesDue(open: readonly Mistake[]): string {
  const due = open.filter(isDue).length;
  if (due > 0) return `${withCommas(due)} to put right`;
  if (open.length > 0) return `${withCommas(open.length)} from today, due tomorrow`;
  return 'None to put right';
}

function offerMore(pupil: Pupil, history: readonly SavedGame[], open: readonly Mistake[]): Closing['sequel'] {
  if (open.length === 0) return undefined;
  if (open.some(isDue)) return { label: 'Go on', quiz: makeMistakeQuiz(pupil, history) };
  return { label: "Try today's anyway", quiz: makeMistakeQuiz(pupil, history, { withTodays: true }) };
}

/** Asks a person about their own mistakes again. Today's come only with `withTodays`, and are still due tomorrow. */
export function makeMistakeQuiz(pupil: Pupil, loaded?: readonly SavedGame[], { withTodays = false } = {}): Quiz {
  const { services, course } = pupil;
  let history = loaded;
  let sitting: Mistake[] | undefined;
  let taken = 0;
  let answered = 0;
  let rightAnswers = 0;

  function settle(mistake: Mistake, isRight: boolean): string {
    fileAnswer(pupil, { ...mistake.filing, right: isRight });
    answered++;
    if (isRight) rightAnswers++;
    return isRight && isDue(mistake) ? 'That one is put right.' : 'It comes back tomorrow.';
  }

  function close(played: readonly SavedGame[]): Closing {
    const open = listOpenMistakes(pupil, played);
    const heading = { heading: describeMistakesDue(open) };
    const head = answered > 0 ? [heading, { text: `You got ${rightAnswers} of ${answered}.` }] : [heading];
    return { report: [head, { text: ABOUT_MISTAKES }], sequel: offerMore(pupil, played, open) };
  }

  return {
    title: 'Your mistakes',
    course,
    *next() {
      history ??= yield* loadPlayed(services);
      sitting ??= listOpenMistakes(pupil, history)
        .filter((mistake) => withTodays || isDue(mistake))
        .slice(0, MOST_IN_A_SITTING);
      for (const mistake of sitting.slice(taken)) {
        taken++;
        const question = yield* poseMistake(services.solverCache, course, mistake);
        if (!question) continue;
        const variant = course.game.words.variant(question.setup);
        return {
          question,
          captions: [`${taken} of ${sitting.length}`, `from ${dayText(mistake.day)}`, variant],
          settle: (isRight) => settle(mistake, isRight),
        };
      }
      return close(history);
    },
  };
}
