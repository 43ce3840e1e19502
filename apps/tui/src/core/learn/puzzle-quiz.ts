import { dayText } from '../../text/dates.js';
import { counted } from '../../text/phrases.js';
import type { Theme } from '../contract/coach.js';
import type { Puzzle } from '../contract/teacher.js';
import { countStreak, today } from '../days.js';
import { randomSeed } from '../play/new-record.js';
import type { Task } from '../task.js';
import { loadMaterial } from './course.js';
import { makeAnswerDealer, makeRandomIndex, pickDailyPuzzle, pickPuzzle } from './picking.js';
import { makePlayedDayTest } from './played-days.js';
import { FIRST_RATING, type Rating, rateLearner, updateRating } from './player-rating.js';
import { type Answer, findDailyAnswer, readAnswers } from './progress.js';
import { type Closing, type Exercise, fileAnswer, type Pupil, type Quiz } from './quiz.js';

const ABOUT_RATING = `Find the best move. Your rating starts at ${FIRST_RATING}, and right answers raise it.`;

/** What goes with a puzzle when it is asked. */
interface Occasion {
  /** Its theme or its day, if that is to be shown. */
  readonly caption: string | undefined;
  /** The day whose puzzle it is, for the attempt that counts. */
  readonly daily?: string | undefined;
  readonly givesAnswerAway?: boolean | undefined;
}

/** One person's sitting at the puzzles. Their rating moves with the first answer to each. */
class PuzzleSitting {
  /** The codes of the puzzles that they have ever answered. */
  readonly seen = new Set<string>();
  own: Rating;
  readonly #pupil: Pupil;

  constructor(pupil: Pupil) {
    const answers = readAnswers(pupil.services, pupil.person);
    this.#pupil = pupil;
    this.own = rateLearner(answers, pupil.course.game);
    for (const { puzzle } of answers) {
      if (puzzle) this.seen.add(puzzle);
    }
  }

  *ask(puzzle: Puzzle, occasion: Occasion): Task<Exercise> {
    const { services, course } = this.#pupil;
    const lead = occasion.caption ? [occasion.caption] : [];
    const listCaptions = (): string[] => [...lead, `your rating ${this.own.rating}`, course.game.title];
    const question = yield* course.teacher.pose(puzzle.code, services.solverCache);
    const note = this.own.answered === 0 ? ABOUT_RATING : undefined;
    return {
      question,
      // The rating changes with the answer, while the puzzle is still in view.
      get captions() {
        return listCaptions();
      },
      note,
      settle: (isRight) => this.#settle(puzzle, occasion, isRight),
    };
  }

  #settle({ code, rating }: Puzzle, { daily, givesAnswerAway }: Occasion, isRight: boolean): string {
    const isRated = !givesAnswerAway && !this.seen.has(code);
    fileAnswer(this.#pupil, { puzzle: code, rating: isRated ? rating : undefined, daily, right: isRight });
    this.seen.add(code);
    if (givesAnswerAway) return 'This theme is not rated.';
    if (!isRated) return 'You have seen it before, so your rating stays.';
    const before = this.own.rating;
    this.own = updateRating(this.own, rating, isRight);
    return `Your rating goes from ${before} to ${this.own.rating}.`;
  }
}

export function filterByTheme(puzzles: readonly Puzzle[], theme: Theme | undefined): Puzzle[] {
  return puzzles.filter((puzzle) => !theme || puzzle.theme === theme.name);
}

/** Puzzles near the person's rating, without end. The same answers and seed bring the same puzzles. */
export function makePuzzleQuiz(pupil: Pupil, theme?: Theme, seed = randomSeed()): Quiz {
  const { services, course } = pupil;
  const draw = makeRandomIndex(seed);
  let sitting: PuzzleSitting | undefined;
  let dealAnswer: (() => string | undefined) | undefined;
  return {
    title: 'Puzzles',
    course,
    *next() {
      const material = yield* loadMaterial(services, course);
      const puzzles = filterByTheme(material.puzzles, theme);
      sitting ??= new PuzzleSitting(pupil);
      dealAnswer ??= makeAnswerDealer(puzzles, draw);
      const puzzle = pickPuzzle(
        puzzles,
        { rating: sitting.own.rating, seen: sitting.seen, answer: dealAnswer() },
        draw,
      );
      if (!puzzle) return { report: [{ text: 'There are no puzzles on this theme.' }] };
      return yield* sitting.ask(puzzle, { caption: theme?.label, givesAnswerAway: theme?.givesAnswerAway });
    },
  };
}

function describeAttempt(attempt: Answer | undefined): string {
  if (!attempt) return 'That was practice.';
  return attempt.right ? 'Solved.' : 'Missed. It will come back among your mistakes.';
}

function closeDaily(pupil: Pupil, date: string): Closing {
  const attempt = findDailyAnswer(pupil.services, pupil.person, date);
  const streak = countStreak(today(), makePlayedDayTest(pupil.services));
  const aboutStreak = streak > 0 ? `Your streak is ${counted(streak, 'day')}.` : 'Play today to start a streak.';
  return {
    report: [
      [{ heading: `The puzzle for ${dayText(date)}` }, { text: describeAttempt(attempt) }],
      { text: `${aboutStreak} There is a new puzzle every day.` },
    ],
    sequel: { label: 'More puzzles', quiz: makePuzzleQuiz(pupil) },
  };
}

/** A day's puzzle. The first attempt on the day counts, and any other is practice. */
export function makeDailyQuiz(pupil: Pupil, date: string): Quiz {
  const { services, course, person } = pupil;
  let wasAsked = false;
  return {
    title: 'Daily puzzle',
    course,
    *next() {
      const material = yield* loadMaterial(services, course);
      const puzzle = pickDailyPuzzle(material.puzzles, date);
      if (wasAsked || !puzzle) return closeDaily(pupil, date);
      wasAsked = true;
      const counts = date === today() && !findDailyAnswer(services, person, date);
      const occasion = counts ? { caption: dayText(date), daily: date } : { caption: `${dayText(date)}, practice` };
      return yield* new PuzzleSitting(pupil).ask(puzzle, occasion);
    },
  };
}
