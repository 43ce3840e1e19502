import { dayText } from '../../text/dates.js';
import { counted } from '../../text/phrases.js';
import type { Theme } from '../contract/coach.js';
import type { Puzzle } from '../contract/teacher.js';
import { streakUpTo, today } from '../days.js';
import { randomSeed } from '../play/new-record.js';
import type { Task } from '../task.js';
import { materialOf } from './course.js';
import { puzzleNear, puzzleOfDay, randomIndexFrom } from './picking.js';
import { playedDays } from './played-days.js';
import { type Rating, ratingAfter, ratingOf } from './player-rating.js';
import { type Answer, answersOf, dailyAnswer } from './progress.js';
import { type Exercise, fileAnswer, type Pupil, type Quiz } from './quiz.js';

/** Puts puzzles to one person, whose rating moves with the first answer to each. */
class Examiner {
  readonly seen: Set<string>;
  own: Rating;
  readonly #pupil: Pupil;

  constructor(pupil: Pupil) {
    const answers = answersOf(pupil.services, pupil.person);
    this.#pupil = pupil;
    this.own = ratingOf(answers, pupil.course.game);
    this.seen = new Set(answers.flatMap(({ puzzle }) => puzzle ?? []));
  }

  *ask(
    { code, rating }: Puzzle,
    caption: string,
    { daily, isPractice }: { daily?: string | undefined; isPractice?: boolean | undefined },
  ): Task<Exercise> {
    const { services, course } = this.#pupil;
    return {
      question: yield* course.teacher.pose(code, services.solverCache),
      captions: [caption, `your rating ${this.own.rating}`, course.game.title].filter(Boolean),
      settle: (right) => {
        const [isRated, before] = [!isPractice && !this.seen.has(code), this.own.rating];
        fileAnswer(this.#pupil, { puzzle: code, rating: isRated ? rating : undefined, daily, right });
        this.seen.add(code);
        if (isPractice) return 'This theme gives its answer away, so your rating stays.';
        if (!isRated) return 'You have seen it before, so your rating stays.';
        this.own = ratingAfter(this.own, rating, right);
        return `Rated ${rating}; you go from ${before} to ${this.own.rating}.`;
      },
    };
  }
}

/** Puzzles near the person's rating, without end. The same answers and seed bring the same puzzles. */
export function puzzleQuiz(pupil: Pupil, theme?: Theme, seed = randomSeed()): Quiz {
  const { services, course } = pupil;
  const draw = randomIndexFrom(seed);
  let examiner: Examiner | undefined;
  return {
    title: 'Puzzles',
    course,
    *next() {
      examiner ??= new Examiner(pupil);
      const { puzzles } = yield* materialOf(services, course);
      const puzzle = puzzleNear(ofTheme(puzzles, theme), examiner.own.rating, examiner.seen, draw);
      if (!puzzle) return { report: [{ text: 'There are no puzzles on this theme.' }] };
      return yield* examiner.ask(puzzle, theme?.label ?? '', { isPractice: theme?.givesAnswerAway });
    },
  };
}

export const ofTheme = (puzzles: readonly Puzzle[], theme: Theme | undefined): Puzzle[] =>
  puzzles.filter((puzzle) => !theme || puzzle.theme === theme.name);

function outcomeText(attempt: Answer | undefined): string {
  if (!attempt) return 'Practice.';
  return attempt.right ? 'Solved.' : 'Missed. It will come back among your mistakes.';
}

/** A day's puzzle. The first attempt on the day counts, and any other is practice. */
export function dailyQuiz(pupil: Pupil, date: string): Quiz {
  const { services, course, person } = pupil;
  let isAsked = false;
  return {
    title: 'Daily puzzle',
    course,
    *next() {
      const first = dailyAnswer(services, person, date);
      const puzzle = puzzleOfDay((yield* materialOf(services, course)).puzzles, date);
      if (isAsked || !puzzle) {
        const streak = streakUpTo(today(), playedDays(services));
        return {
          report: [
            [{ heading: `The puzzle for ${dayText(date)}` }, { text: outcomeText(first) }],
            { text: `You have played ${counted(streak, 'day')} running. There is a new puzzle with each day's dice.` },
          ],
          sequel: { label: 'More puzzles', quiz: puzzleQuiz(pupil) },
        };
      }
      isAsked = true;
      const counts = !first && date === today();
      return yield* new Examiner(pupil).ask(puzzle, `${dayText(date)}${counts ? '' : ', practice'}`, {
        daily: counts ? date : undefined,
      });
    },
  };
}
