import type { Report } from '../../text/report.js';
import type { Lesson, Material } from '../contract/teacher.js';
import type { Task } from '../task.js';
import { type Course, loadMaterial } from './course.js';
import { makePuzzleQuiz } from './puzzle-quiz.js';
import { type Closing, type Exercise, fileAnswer, type Pupil, type Quiz } from './quiz.js';

/** The rules of thumb that a game's lessons give, with their exact worth: all of them, or the one for a part. */
export function reportRulesOfThumb({ teacher }: Course, { worth }: Material, onlyPart?: string): Report {
  const report: Report[number][] = [];
  if (teacher.howToFollow) report.push({ text: teacher.howToFollow });
  for (const [index, { part, steps }] of teacher.rules.entries()) {
    if (onlyPart !== undefined && part !== onlyPart) continue;
    const numbered = steps.map((step, place) => ({ text: `${place + 1}. ${step}` }));
    report.push([{ heading: part }, ...numbered], { text: worth[index] ?? '' });
  }
  return report;
}

/** The last lesson of a part ends on that part's whole rule. */
function* closeLesson(pupil: Pupil, index: number, rightAnswers: number): Task<Closing> {
  const { services, course } = pupil;
  const { lessons } = course.teacher;
  const { title, part, idea, questions } = lessons[index] as Lesson;
  const following = lessons[index + 1];
  const score = [{ heading: `${title}: done` }, { text: `You got ${rightAnswers} of ${questions.length}.` }];
  const sequel = following
    ? { label: `Next: ${following.title}`, quiz: makeLessonQuiz(pupil, index + 1) }
    : { label: 'Try the puzzles', quiz: makePuzzleQuiz(pupil) };
  if (following?.part === part) return { report: [score, { text: idea }], sequel };
  const material = yield* loadMaterial(services, course);
  return { report: [score, ...reportRulesOfThumb(course, material, part)], sequel };
}

/** A lesson's example, and then its questions. It is filed as done with its last answer. */
export function makeLessonQuiz(pupil: Pupil, index: number): Quiz {
  const { services, course } = pupil;
  const { teacher } = course;
  const { name, title, idea, example, questions } = teacher.lessons[index] as Lesson;
  const teachesTheGame = index === 0;
  let hasShownExample = false;
  let asked = 0;
  let rightAnswers = 0;

  function* showExample(): Task<Exercise> {
    hasShownExample = true;
    const question = yield* teacher.pose(example, services.solverCache);
    return { question, captions: [title, course.game.title], note: idea };
  }

  function settle(isRight: boolean): string {
    if (isRight) rightAnswers++;
    if (asked === questions.length) fileAnswer(pupil, { lesson: name, right: rightAnswers === questions.length });
    return '';
  }

  function* ask({ code, note }: Lesson['questions'][number]): Task<Exercise> {
    asked++;
    return {
      question: yield* teacher.pose(code, services.solverCache),
      captions: [`${asked} of ${questions.length}`, title],
      note,
      explain: (played) => (teachesTheGame ? undefined : teacher.explainByRule(code, played)),
      settle,
    };
  }

  return {
    title: `Lesson ${index + 1}`,
    course,
    next() {
      if (!hasShownExample) return showExample();
      const question = questions[asked];
      return question ? ask(question) : closeLesson(pupil, index, rightAnswers);
    },
  };
}
