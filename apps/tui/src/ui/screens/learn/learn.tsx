import { type ReactNode, use, useMemo, useState } from 'react';
import { listCountedPeople } from '../../../core/analysis/counted-games.js';
import { makeOpeningScenario } from '../../../core/learn/course.js';
import { ABOUT_MISTAKES, makeMistakeQuiz } from '../../../core/learn/mistake-quiz.js';
import { listOpenMistakes, loadPlayed } from '../../../core/learn/mistakes.js';
import { FIRST_RATING, rateLearner } from '../../../core/learn/player-rating.js';
import { addLearners, findLessonsDone, readAnswers } from '../../../core/learn/progress.js';
import { makePuzzleQuiz } from '../../../core/learn/puzzle-quiz.js';
import { Job } from '../../../core/task.js';
import { type LearnDestination, listLearnRows, listThemeRows } from '../../../reports/learn.js';
import { YOU } from '../../../text/phrases.js';
import { drawTabs } from '../../art/tabs.js';
import { FeltAndList } from '../../components/felt-and-list.js';
import { usePopup } from '../../components/popup.js';
import { Screen } from '../../components/screen.js';
import { useJob } from '../../components/use-job.js';
import { ActiveContext, useCourses, useServices } from '../../context.js';
import { bindList, bindTabs } from '../../input/buttons.js';
import { bindNextPerson } from '../../input/movement.js';
import { useNavigation } from '../../navigation.js';
import { drawCourse } from '../../pictures/course.js';
import { PageScreen } from '../page.js';

const HELP = {
  text: [
    { text: 'The lessons teach a game from its rules up, and leave you a simple way to play it almost perfectly.' },
    {
      text: `A puzzle has one clear answer. Your rating starts at ${FIRST_RATING}. It rises when you solve a puzzle and falls when you miss one, and you get puzzles that suit it.`,
    },
    { text: ABOUT_MISTAKES },
  ],
};

export function LearnScreen(): ReactNode {
  const services = useServices();
  const courses = useCourses();
  const isActive = use(ActiveContext);
  const { open } = useNavigation();
  const popup = usePopup();
  const [chosen, chooseGame] = useState(0);
  const [focus, moveTo] = useState(0);
  const [personIndex, choosePerson] = useState(0);
  const [reading] = useState(() => new Job(loadPlayed(services)));
  const { result: history } = useJob(reading);
  const people = useMemo(() => {
    const settings = services.settings.get();
    return addLearners(services, [settings.name, ...listCountedPeople(history ?? [], settings)]);
  }, [services, history]);
  const course = courses[chosen];
  const person = people[personIndex] ?? YOU;
  // Progress is looked at again each time this screen comes to the front.
  const answers = useMemo(() => (isActive ? readAnswers(services, person) : []), [isActive, services, person]);
  const mistakes = useMemo(() => {
    if (!isActive || !history || !course) return undefined;
    return listOpenMistakes({ services, course, person }, history, answers);
  }, [isActive, services, history, course, person, answers]);
  if (!course) return <PageScreen title="Learn" report={[{ text: 'No game here has lessons.' }]} />;

  const { game, teacher } = course;
  const pupil = { services, course, person };
  const themeButtons = listThemeRows(game).map(({ label, leadsTo }) => ({
    label,
    press: () => open({ screen: 'quiz', quiz: makePuzzleQuiz(pupil, leadsTo) }),
  }));
  const goTo: Record<LearnDestination, () => void> = {
    lessons: () => open({ screen: 'lessons', course, person }),
    puzzles: () => popup.open({ title: 'Puzzles', buttons: themeButtons }),
    mistakes: () => open({ screen: 'quiz', quiz: makeMistakeQuiz(pupil, history) }),
    explorer: () => open({ screen: 'explorer', course, scenario: makeOpeningScenario(course) }),
  };
  const rows = listLearnRows(course, answers, mistakes).map(({ label, status, leadsTo }) => ({
    label,
    status,
    press: goTo[leadsTo],
  }));
  const done = findLessonsDone(answers, game);
  const { rating, answered } = rateLearner(answers, game);
  const progress = {
    lessons: teacher.lessons.map(({ name, title }) => ({ title, isDone: done.has(name) })),
    rating: answered > 0 ? rating : undefined,
  };
  const titles = courses.map((each) => each.game.title);
  return (
    <Screen
      title="Learn"
      captions={people.length > 1 || person !== YOU ? [person] : []}
      help={HELP}
      overlay={popup.overlay}
      bindings={
        popup.bindings ?? [
          ...bindList(rows, focus, moveTo),
          ...bindTabs(chosen, courses.length, chooseGame),
          bindNextPerson(people.length, () => choosePerson((personIndex + 1) % people.length)),
        ]
      }
    >
      <FeltAndList
        rows={rows}
        focus={focus}
        draw={(canvas) => drawCourse(drawTabs(canvas, titles, chosen), progress)}
      />
    </Screen>
  );
}
