import { dayText } from '../../text/dates.js';
import { withCommas } from '../../text/phrases.js';
import type { SavedGame } from '../records/summary.js';
import { isDue, loadPlayed, type Mistake, openMistakes, questionFor } from './mistakes.js';
import { type Closing, fileAnswer, type Pupil, type Quiz } from './quiz.js';

// A sitting is short, however many have built up.
const MOST_IN_A_SITTING = 10;

/** How many are due, or else how many wait. */
export function mistakesText(open: readonly Mistake[]): string {
  const due = open.filter(isDue).length;
  if (due > 0) return `${withCommas(due)} to put right`;
  return open.length > 0 ? `${withCommas(open.length)} from today, due tomorrow` : 'None to put right';
}

function closing(pupil: Pupil, history: readonly SavedGame[], score: string | undefined): Closing {
  const open = openMistakes(pupil, history);
  const hasDue = open.some(isDue);
  return {
    report: [
      [{ heading: mistakesText(open) }, ...(score ? [{ text: score }] : [])],
      { text: 'A mistake in a game, or a missed puzzle, is kept until you answer it rightly on a later day.' },
    ],
    sequel:
      open.length > 0
        ? { label: hasDue ? 'Go on' : "Try today's anyway", quiz: mistakeQuiz(pupil, history, !hasDue) }
        : undefined,
  };
}

/** A person's own mistakes, put to them again. Today's come only if they are asked for, and then stay. */
export function mistakeQuiz(pupil: Pupil, loaded?: readonly SavedGame[], isEarly = false): Quiz {
  const { services, course } = pupil;
  let history = loaded;
  let sitting: Mistake[] | undefined;
  let [asked, right] = [0, 0];
  return {
    title: 'Your mistakes',
    course,
    *next() {
      history ??= yield* loadPlayed(services);
      sitting ??= openMistakes(pupil, history)
        .filter((mistake) => isEarly || isDue(mistake))
        .slice(0, MOST_IN_A_SITTING);
      for (const mistake of sitting.slice(asked)) {
        asked++;
        const question = yield* questionFor(services.solverCache, course, mistake);
        if (!question) continue;
        return {
          question,
          captions: [
            `${asked} of ${sitting.length}`,
            `from ${dayText(mistake.day)}`,
            course.game.words.variant(question.setup),
          ],
          settle(isRight) {
            fileAnswer(pupil, { ...mistake.filing, right: isRight });
            right += Number(isRight);
            return isRight && isDue(mistake) ? 'That one is put right.' : 'It comes back tomorrow.';
          },
        };
      }
      return closing(pupil, history, asked > 0 ? `You got ${right} of ${asked}.` : undefined);
    },
  };
}
