import type { Report } from '../../text/report.js';
import type { Lesson, Material } from '../contract/teacher.js';
import type { Task } from '../task.js';
import { type Course, materialOf } from './course.js';
import { puzzleQuiz } from './puzzle-quiz.js';
import { type Closing, fileAnswer, type Pupil, type Quiz } from './quiz.js';

/** The rule that a game's lessons give, and its exact worth. */
export function ruleReport({ teacher }: Course, { worth }: Material): Report {
  return [teacher.rule.map((text) => ({ text })), { text: worth }];
}

/** A lesson's example, and then its questions. It is filed as done with its last answer. */
export function lessonQuiz(pupil: Pupil, index: number): Quiz {
  const { services, course } = pupil;
  const { lessons } = course.teacher;
  const { name, title, idea, moral = '', example, questions } = lessons[index] as Lesson;
  let [asked, right] = [-1, 0];

  function* closing(): Task<Closing> {
    const score = [{ heading: `${title}: done` }, { text: `You got ${right} of ${questions.length}.` }];
    const following = lessons[index + 1];
    if (following)
      return {
        report: [score, { text: idea }],
        sequel: { label: `Next: ${following.title}`, quiz: lessonQuiz(pupil, index + 1) },
      };
    return {
      report: [score, ...ruleReport(course, yield* materialOf(services, course))],
      sequel: { label: 'Try the puzzles', quiz: puzzleQuiz(pupil) },
    };
  }

  return {
    title: `Lesson ${index + 1}`,
    course,
    *next() {
      const at = asked++;
      if (at >= questions.length) return yield* closing();
      const { code = example, note } = questions[at] ?? {};
      const question = yield* course.teacher.pose(code, services.solverCache);
      if (at < 0) return { question, captions: [title, course.game.title], note: idea };
      return {
        question,
        captions: [`${at + 1} of ${questions.length}`, title],
        note,
        settle(isRight) {
          right += Number(isRight);
          if (at === questions.length - 1) fileAnswer(pupil, { lesson: name, right: right === questions.length });
          return moral;
        },
      };
    },
  };
}
