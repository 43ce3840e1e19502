import { type ReactNode, use, useMemo, useState } from 'react';
import { type Course, materialOf } from '../../../core/learn/course.js';
import { lessonQuiz, ruleReport } from '../../../core/learn/lesson-quiz.js';
import { answersOf, lessonsDone } from '../../../core/learn/progress.js';
import { Job } from '../../../core/task.js';
import { findNextLesson } from '../../../reports/learn.js';
import { YOU } from '../../../text/phrases.js';
import { drawParagraphs } from '../../art/prose.js';
import { drawTabs } from '../../art/tabs.js';
import { FeltAndList, type Row } from '../../components/felt-and-list.js';
import { Screen } from '../../components/screen.js';
import { useJob } from '../../components/use-job.js';
import { useStateFor } from '../../components/use-state-for.js';
import { ActiveContext, useCourses, useServices } from '../../context.js';
import { listBindings, tabBindings } from '../../input/buttons.js';
import { useNavigation } from '../../navigation.js';
import type { Style } from '../../paint/palette.js';

export function LessonsScreen({
  course: first,
  person,
}: {
  readonly course: Course;
  readonly person: string;
}): ReactNode {
  const [services, courses, isActive] = [useServices(), useCourses(), use(ActiveContext)];
  const { open } = useNavigation();
  const [chosen, chooseGame] = useState(() => courses.findIndex(({ game }) => game === first.game));
  const [wanted, moveTo] = useStateFor<number>(`${chosen} ${isActive}`);
  const course = courses[chosen] ?? first;
  const { game, teacher } = course;
  const answers = useMemo(() => (isActive ? answersOf(services, person) : []), [isActive, services, person]);
  const { result: material } = useJob(useMemo(() => new Job(materialOf(services, course)), [services, course]));
  const done = lessonsDone(answers, game);
  const rule = material ? ruleReport(course, material) : [];
  const rows: Row[] = [
    ...teacher.lessons.map(({ name, title }, index) => ({
      label: `${index + 1}. ${title}`,
      status: done.has(name) ? ['done'] : [],
      isDone: done.has(name),
      press: () => open({ screen: 'quiz', quiz: lessonQuiz({ services, course, person }, index) }),
    })),
    {
      label: 'The whole rule',
      status: [],
      press: () => open({ screen: 'page', title: 'The whole rule', captions: [game.title], report: rule }),
    },
  ];
  const focus = wanted ?? findNextLesson(course, answers) ?? teacher.lessons.length;
  const lesson = teacher.lessons[focus];
  const paragraphs: (readonly [string, Style])[] = lesson
    ? [
        [lesson.title, { fg: 'gold', bold: true }],
        [lesson.idea, { fg: 'ivory' }],
      ]
    : [
        ...(teacher.rules[0]?.steps ?? []).map((sentence) => [sentence, { fg: 'ivory' }] as const),
        [material?.worth[0] ?? '', { fg: 'gold' }],
      ];
  const titles = courses.map((each) => each.game.title);
  return (
    <Screen
      title="Lessons"
      captions={person === YOU ? [] : [person]}
      help={{ text: rule }}
      bindings={[...listBindings(rows, focus, moveTo), ...tabBindings(chosen, courses.length, chooseGame)]}
    >
      <FeltAndList
        rows={rows}
        focus={focus}
        draw={(canvas) => drawParagraphs(drawTabs(canvas, titles, chosen), paragraphs)}
      />
    </Screen>
  );
}
