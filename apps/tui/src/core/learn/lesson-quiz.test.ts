import { expect, it, onTestFinished, vi } from 'vitest';
import { memoryServices } from '../../../test/support/memory.js';
import { matchFrom } from '../../../test/support/play-out.js';
import { showApp } from '../../../test/support/show-app.js';
import { talkToMenu } from '../../../test/support/talk.js';
import { shutTheBox } from '../../games/box/game.js';
import { loadCourses } from '../../games/define-game.js';
import { GAME_MODULES } from '../../games/list.js';
import { listLearnRows } from '../../reports/learn.js';
import { summarise } from '../records/summary.js';
import { atOnce, finish } from '../task.js';
import { makeLessonQuiz } from './lesson-quiz.js';
import { makeMistakeQuiz } from './mistake-quiz.js';
import { listOpenMistakes } from './mistakes.js';
import { readAnswers } from './progress.js';
import { fileAnswer } from './quiz.js';

const COURSES = await loadCourses(GAME_MODULES);
const findBestMove = ({ question }) => question.advise().moves[0].move;

function startLesson(course, index) {
  const services = memoryServices();
  const quiz = makeLessonQuiz({ services, course, person: 'You' }, index);
  // The example comes first, and takes no answer.
  finish(quiz.next());
  return { quiz, readFiled: () => readAnswers(services, 'You') };
}

it.each([
  [[true, true, true], [{ lesson: 'small-tiles', right: true }]],
  [[false, true, true], []],
  [[false, false, false], []],
  [[false, true, true, false, false, true], [{ lesson: 'small-tiles', right: false }]],
])('a lesson that was answered %j is filed as %j', (answers, filed) => {
  const { quiz, readFiled } = startLesson(COURSES[0], 1);
  for (const isRight of answers) finish(quiz.next()).settle(isRight);
  expect(readFiled()).toMatchObject(filed);
  expect('report' in finish(quiz.next())).toBe(filed.length > 0);
});

it.each(
  COURSES.flatMap((course) => course.teacher.lessons.map(({ title }, index) => [course.game.id, title, course, index])),
)(
  'in %s, "%s" asks each missed question again in new positions, which its rule decides',
  (_game, _title, course, index) => {
    const { quiz, readFiled } = startLesson(course, index);
    for (const { code } of course.teacher.lessons[index].questions) {
      const asked = [finish(quiz.next())];
      const canBeMissed = asked[0].question.advise().moves.length > 1;
      while (canBeMissed && asked.length < 3) {
        asked.at(-1).settle(false);
        asked.push(finish(quiz.next()));
      }
      asked.at(-1).settle(true);
      expect(new Set(asked.map(({ question }) => course.game.words.position(question.state))).size, code).toBe(
        asked.length,
      );
      for (const exercise of asked) {
        const { state, advise } = exercise.question;
        expect(course.game.rulesOfThumb.choose(state, advise()).lesson, code).toBe(findBestMove(exercise));
      }
    }
    expect(readFiled()).toHaveLength(1);
  },
);

it('replaces a missed question only with those that share its idea, and then goes round them again', () => {
  const teacher = {
    ...COURSES[0].teacher,
    listOthers: () => ['unlike', 'alike 1', 'alike 2'],
    sharesIdea: (_missed, other) => atOnce(() => other !== 'unlike'),
    pose: (code) => atOnce(() => code),
  };
  const { quiz } = startLesson({ ...COURSES[0], teacher }, 1);
  const asked = [];
  for (let count = 0; count < 4; count++) {
    const { question, settle } = finish(quiz.next());
    asked.push(question);
    settle(false);
  }
  expect(asked).toEqual([teacher.lessons[1].questions[0].code, 'alike 1', 'alike 2', 'alike 1']);
});

it('asks for five mistakes a day, however many have built up', () => {
  onTestFinished(() => vi.useRealTimers());
  const services = memoryServices();
  const pupil = { services, course: COURSES[0], person: 'You' };
  vi.setSystemTime('2030-01-01T12:00Z');
  for (const { code } of services.builtMaterial('box').puzzles.slice(0, 80))
    fileAnswer(pupil, { puzzle: code, right: false });
  const readStatus = () =>
    listLearnRows(pupil.course, readAnswers(services, 'You'), listOpenMistakes(pupil, []))[2].status[0];

  vi.setSystemTime('2030-01-02T12:00Z');
  const quiz = makeMistakeQuiz(pupil, []);
  const statuses = [true, false, true, true, true].map((isRight) => {
    const before = readStatus();
    finish(quiz.next()).settle(isRight);
    return before;
  });
  expect([...statuses, readStatus()]).toEqual([
    ...[5, 4, 3, 2, 1].map((count) => `${count} to put right`),
    'None until tomorrow',
  ]);
  vi.setSystemTime('2030-01-03T12:00Z');
  expect(readStatus()).toBe('5 to put right');
});

it('opens the explorer from a mistake with the move that was played beside the best', async () => {
  const services = memoryServices({ speed: 'instant' });
  // The worst of five moves, which the explorer would not pick by itself.
  const saved = summarise(matchFrom(shutTheBox, '[4 5], 1 2 6, [1 1]'));
  services.archive.save(saved);
  const app = await showApp(services, { screen: 'review', saved });
  await app.until('Best was');
  await app.send('e');
  await app.until('If 1+2+6');
  const heard = await talkToMenu(services, ['review', '1', 'y', '1']);
  expect(heard.slice(heard.lastIndexOf('Which one?', heard.lastIndexOf('What next?')))).toContain('if 1+2+6');
});
