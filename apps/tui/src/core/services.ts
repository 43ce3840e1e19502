import type { Course } from './learn/course.js';
import type { LearnServices } from './learn/quiz.js';
import type { SessionServices } from './play/session.js';

/** All that Boxcars needs from the world outside. Only screens and commands take the whole of it. */
export interface Services extends SessionServices, LearnServices {
  /** Nothing of Learn is loaded until this is called. */
  loadCourses(): Promise<readonly Course[]>;
}
