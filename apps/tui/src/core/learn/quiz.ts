import type { Report } from '../../text/report.js';
import type { HistoryServices } from '../analysis/counted-games.js';
import type { Question } from '../contract/teacher.js';
import type { Task } from '../task.js';
import type { Course, MaterialServices } from './course.js';
import type { DailyServices } from './played-days.js';
import type { Answer } from './progress.js';

/** One position that a person is asked about. */
export interface Exercise {
  readonly question: Question;
  /** Where it stands in its quiz, the most important first. */
  readonly captions: readonly string[];
  /** What to read before answering. */
  readonly note?: string | undefined;
  /** In a lesson: how its idea picks the best move, and not `played`. It takes the place of the coach's reason. */
  explain?(played: string): string | undefined;
  /** Files the answer, and gives what that changed, in words. An example, which is only shown, has none. */
  settle?(isRight: boolean): string;
}

/** What is said at the end of a quiz, and the quiz that it offers next. */
export interface Closing {
  readonly report: Report;
  readonly sequel?: { readonly label: string; readonly quiz: Quiz } | undefined;
}

/** A run of exercises, for the screen and plain mode alike. */
export interface Quiz {
  readonly title: string;
  readonly course: Course;
  /** The next exercise, or at the end what there is to say. */
  next(): Task<Exercise | Closing>;
}

export type LearnServices = DailyServices & HistoryServices & MaterialServices;

/** Who is learning what. */
export interface Pupil {
  readonly services: LearnServices;
  readonly course: Course;
  readonly person: string;
}

export function fileAnswer({ services, course, person }: Pupil, answer: Omit<Answer, 'at' | 'person' | 'game'>): void {
  services.progress.add({ at: new Date().toISOString(), person, game: course.game.id, ...answer });
}
