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
function* closeLesson(pupil: Pupil, index: number, misses: number): Task<Closing> {
  const { services, course } = pupil;
  const { lessons } = course.teacher;
  const { title, part, idea } = lessons[index] as Lesson;
  const following = lessons[index + 1];
  const score = [
    { heading: `${title}: done` },
    { text: misses === 0 ? 'You got every one right.' : 'You put right all that you missed.' },
  ];
  const sequel = following
    ? { label: `Next: ${following.title}`, quiz: makeLessonQuiz(pupil, index + 1) }
    : { label: 'Try the puzzles', quiz: makePuzzleQuiz(pupil) };
  if (following?.part === part) return { report: [score, { text: idea }], sequel };
  const material = yield* loadMaterial(services, course);
  return { report: [score, ...reportRulesOfThumb(course, material, part)], sequel };
}

/** A lesson's example, and then its questions. A missed one is asked again with a new position, until all are right. */
export function makeLessonQuiz(pupil: Pupil, index: number): Quiz {
  const { services, course } = pupil;
  const { teacher } = course;
  const { name, title, idea, example, questions } = teacher.lessons[index] as Lesson;
  const teachesTheGame = index === 0;
  let hasShownExample = false;
  let learnt = 0;
  let misses = 0;
  let isRetry = false;
  const shown = [example, ...questions.map(({ code }) => code)];

  function* showExample(): Task<Exercise> {
    hasShownExample = true;
    const question = yield* teacher.pose(example, services.solverCache);
    return { question, captions: [title, course.game.title], note: idea };
  }

  function settle(isRight: boolean): string {
    isRetry = !isRight;
    if (isRight) learnt++;
    else misses++;
    if (learnt === questions.length) fileAnswer(pupil, { lesson: name, right: misses === 0 });
    return '';
  }

  /** Once every similar position has been shown, the one that was shown longest ago comes again. */
  function* findAnother(missed: string): Task<string> {
    const others = teacher.listOthers(missed);
    others.sort((left, right) => shown.lastIndexOf(left) - shown.lastIndexOf(right));
    for (const other of others) {
      if (yield* teacher.sharesIdea(missed, other, services.solverCache)) return other;
    }
    return missed;
  }

  function* ask(planned: Lesson['questions'][number]): Task<Exercise> {
    const code = isRetry ? yield* findAnother(planned.code) : planned.code;
    if (isRetry) shown.push(code);
    return {
      question: yield* teacher.pose(code, services.solverCache),
      captions: [`${learnt + 1} of ${questions.length}`, title],
      note: isRetry ? `Try that idea again. ${idea}` : planned.note,
      explain: (played) => (teachesTheGame ? undefined : teacher.explainByRule(code, played)),
      settle,
    };
  }

  return {
    title: `Lesson ${index + 1}`,
    course,
    next() {
      if (!hasShownExample) return showExample();
      const question = questions[learnt];
      return question ? ask(question) : closeLesson(pupil, index, misses);
    },
  };
}
