import type { Course } from '../core/learn/course.js';
import { ratingOf } from '../core/learn/player-rating.js';
import { type Answer, lessonsDone } from '../core/learn/progress.js';

export function lessonsText({ game, teacher: { lessons } }: Course, answers: readonly Answer[]): string {
  const done = lessonsDone(answers, game);
  const count = lessons.filter(({ name }) => done.has(name)).length;
  return count === 0 ? 'From the rules to a way to win' : `${count} of ${lessons.length} done`;
}

/** The first lesson not done, or else the first of all. */
export function nextLesson({ game, teacher }: Course, answers: readonly Answer[]): number {
  const done = lessonsDone(answers, game);
  return Math.max(
    0,
    teacher.lessons.findIndex(({ name }) => !done.has(name)),
  );
}

export function ratingText({ game }: Course, answers: readonly Answer[]): string {
  const { rating, answered } = ratingOf(answers, game);
  return answered === 0 ? 'Rated, on all themes or one' : `You are rated ${rating}`;
}

export const ABOUT_EXPLORER = 'Any position, valued at once';
