import { choicesOf, type Review } from '../core/analysis/review.js';
import { type Course, materialOf, openingScenario, scenarioInReview } from '../core/learn/course.js';
import { lessonQuiz, ruleReport } from '../core/learn/lesson-quiz.js';
import { mistakeQuiz, mistakesText } from '../core/learn/mistake-quiz.js';
import { loadPlayed, openMistakes } from '../core/learn/mistakes.js';
import { answersOf, lessonsDone } from '../core/learn/progress.js';
import { dailyQuiz, puzzleQuiz } from '../core/learn/puzzle-quiz.js';
import type { Pupil } from '../core/learn/quiz.js';
import type { Services } from '../core/services.js';
import { ABOUT_EXPLORER, lessonsText, ratingText } from '../reports/learn.js';
import { choiceText } from '../reports/review.js';
import { actUntilBack, choose } from './choose.js';
import { type Dialogue, isYes } from './dialogue.js';
import { explorePlainly } from './explorer.js';
import { quizPlainly } from './quiz.js';

/** Each game's lessons, and the rule that they give. */
export function lessonsPlainly(
  services: Services,
  io: Dialogue,
  courses: readonly Course[],
  person: string,
): Promise<void> {
  return actUntilBack(io, () => {
    const answers = answersOf(services, person);
    return courses.flatMap((course) => {
      const done = lessonsDone(answers, course.game);
      return [
        ...course.teacher.lessons.map(({ name, title }, index) => ({
          label: `${course.game.title}, lesson ${index + 1}: ${title}${done.has(name) ? ' (done)' : ''}`,
          run: () => quizPlainly(services, io, lessonQuiz({ services, course, person }, index)),
        })),
        {
          label: `${course.game.title}: the rule that its lessons give`,
          run: async () =>
            io.show(ruleReport(course, await io.wait('Working out the odds', materialOf(services, course)))),
        },
      ];
    });
  });
}

async function puzzlesPlainly(pupil: Pupil, io: Dialogue): Promise<void> {
  const themes = pupil.course.game.themes ?? [];
  const chosen = await choose(
    io,
    [undefined, ...themes].map((theme) => ({ theme, label: theme?.label ?? 'All themes' })),
  );
  if (chosen) await quizPlainly(pupil.services, io, puzzleQuiz(pupil, chosen.theme));
}

export async function learnPlainly(services: Services, io: Dialogue, person: string): Promise<void> {
  const courses = await services.loadCourses();
  const history = await io.wait('Reading the history', loadPlayed(services));
  return actUntilBack(io, () => {
    const answers = answersOf(services, person);
    return courses.flatMap((course) => {
      const [{ game }, pupil] = [course, { services, course, person }];
      const open = openMistakes(pupil, history, answers);
      return [
        {
          label: `Lessons in ${game.title}: ${lessonsText(course, answers)}`,
          run: () => lessonsPlainly(services, io, [course], person),
        },
        { label: `Puzzles in ${game.title}: ${ratingText(course, answers)}`, run: () => puzzlesPlainly(pupil, io) },
        {
          label: `Your mistakes in ${game.title}: ${mistakesText(open)}`,
          run: () => quizPlainly(services, io, mistakeQuiz(pupil, history)),
        },
        {
          label: `Explorer for ${game.title}: ${ABOUT_EXPLORER}`,
          run: () => explorePlainly(services, io, course, openingScenario(course)),
        },
      ];
    });
  });
}

/** Offers the explorer at each of a review's choices. */
export async function exploreReviewPlainly(services: Services, io: Dialogue, review: Review): Promise<void> {
  const course = (await services.loadCourses()).find(({ game }) => game === review.match.game);
  const choices = choicesOf(review);
  if (!course || choices.length === 0 || !isYes(await io.ask('Explore a choice from this game? (y/n)'))) return;
  return actUntilBack(io, () =>
    choices.map((decision) => ({
      label: choiceText(review, decision),
      run: () => explorePlainly(services, io, course, scenarioInReview(course, review, decision.step)),
    })),
  );
}

export async function dailyPuzzlePlainly(services: Services, io: Dialogue, date: string): Promise<void> {
  const [course] = await services.loadCourses();
  if (course)
    await quizPlainly(services, io, dailyQuiz({ services, course, person: services.settings.get().name }, date));
}
