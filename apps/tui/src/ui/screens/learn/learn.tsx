import { type ReactNode, use, useMemo, useState } from 'react';
import { peopleCounted } from '../../../core/analysis/counted-games.js';
import { openingScenario } from '../../../core/learn/course.js';
import { mistakeQuiz, mistakesText } from '../../../core/learn/mistake-quiz.js';
import { loadPlayed, openMistakes } from '../../../core/learn/mistakes.js';
import { ratingOf } from '../../../core/learn/player-rating.js';
import { answersOf, lessonsDone, withLearners } from '../../../core/learn/progress.js';
import { puzzleQuiz } from '../../../core/learn/puzzle-quiz.js';
import { Job } from '../../../core/task.js';
import { ABOUT_EXPLORER, lessonsText, ratingText } from '../../../reports/learn.js';
import { percent, withCommas, YOU } from '../../../text/phrases.js';
import { FeltAndList, type Row } from '../../components/felt-and-list.js';
import { usePopup } from '../../components/popup.js';
import { Screen } from '../../components/screen.js';
import { useJob } from '../../components/use-job.js';
import { ActiveContext, useCourses, useServices } from '../../context.js';
import { listBindings, tabBindings } from '../../input/buttons.js';
import { nextPerson } from '../../input/movement.js';
import { useNavigation } from '../../navigation.js';
import { drawCourse } from '../../pictures/course.js';
import { PageScreen } from '../page.js';

const HELP = {
  text: [
    {
      text: 'The lessons teach a game from its rules up, and leave you a rule of thumb that plays it almost perfectly.',
    },
    {
      text: 'A puzzle has one clear answer. Its rating is computed from the rules of thumb that it defeats, not measured on people. Yours moves with each answer, and you get puzzles near it.',
    },
    { text: 'A mistake in a game, or a missed puzzle, is kept until you answer it rightly on a later day.' },
  ],
};

export function LearnScreen(): ReactNode {
  const [services, courses, isActive] = [useServices(), useCourses(), use(ActiveContext)];
  const { open } = useNavigation();
  const popup = usePopup();
  const [chosen, chooseGame] = useState(0);
  const [focus, moveTo] = useState(0);
  const [at, choosePerson] = useState(0);
  const [reading] = useState(() => new Job(loadPlayed(services)));
  const { result: history, progress } = useJob(reading);
  const people = useMemo(() => {
    const settings = services.settings.get();
    return withLearners(services, [settings.name, ...peopleCounted(history ?? [], settings)]);
  }, [services, history]);
  const [course, person = YOU] = [courses[chosen], people[at]];
  // Progress is looked at again each time this screen comes to the front.
  const answers = useMemo(() => (isActive ? answersOf(services, person) : []), [isActive, services, person]);
  const mistakes = useMemo(
    () => isActive && history && course && openMistakes({ services, course, person }, history, answers),
    [isActive, services, history, course, person, answers],
  );
  if (!course) return <PageScreen title="Learn" report={[{ text: 'No game here has lessons.' }]} />;

  const { game, teacher } = course;
  const pupil = { services, course, person };
  const themes = [undefined, ...(game.themes ?? [])].map((theme) => ({
    label: theme?.label ?? 'All themes',
    press: () => open({ screen: 'quiz', quiz: puzzleQuiz(pupil, theme) }),
  }));
  const rows: Row[] = [
    {
      label: 'Lessons',
      status: [lessonsText(course, answers)],
      press: () => open({ screen: 'lessons', course, person }),
    },
    {
      label: 'Puzzles',
      status: [ratingText(course, answers)],
      press: () => popup.open({ title: 'Puzzles', buttons: themes }),
    },
    {
      label: 'Your mistakes',
      status: mistakes
        ? [mistakesText(mistakes), withCommas(mistakes.length)]
        : [`Reading games ${percent(progress, 0)}`],
      press: () => open({ screen: 'quiz', quiz: mistakeQuiz(pupil, history) }),
    },
    {
      label: 'Explorer',
      status: [ABOUT_EXPLORER],
      press: () => open({ screen: 'explorer', course, scenario: openingScenario(course) }),
    },
  ];
  const done = lessonsDone(answers, game);
  const standing = {
    titles: courses.map((each) => each.game.title),
    chosen,
    lessons: teacher.lessons.map(({ name }) => done.has(name)),
    rating: ratingOf(answers, game).rating,
  };
  return (
    <Screen
      title="Learn"
      captions={people.length > 1 || person !== YOU ? [person] : []}
      help={HELP}
      overlay={popup.overlay}
      bindings={
        popup.bindings ?? [
          ...listBindings(rows, focus, moveTo),
          ...tabBindings(chosen, courses.length, chooseGame),
          nextPerson(people.length, () => choosePerson((at + 1) % people.length)),
        ]
      }
    >
      <FeltAndList rows={rows} focus={focus} draw={(canvas) => drawCourse(canvas, standing)} />
    </Screen>
  );
}
