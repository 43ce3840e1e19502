import { expect, it } from 'vitest';
import { newServices } from '../../../test/support/show-app.js';
import { finish } from '../task.js';
import { makeLessonQuiz } from './lesson-quiz.js';
import { readAnswers } from './progress.js';

it.each([
  [[true, true, true], true],
  [[false, true, true], false],
])('files a lesson that was answered %j as right: %s', async (answers, right) => {
  const services = newServices();
  const [course] = await services.loadCourses();
  const quiz = makeLessonQuiz({ services, course, person: 'You' }, 0);
  // The example comes first, and takes no answer.
  finish(quiz.next());
  for (const isRight of answers) finish(quiz.next()).settle(isRight);
  expect(readAnswers(services, 'You')).toMatchObject([{ lesson: 'the-game', right }]);
});
