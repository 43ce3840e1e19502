// The list of a game's lessons and, beside it, the one in focus: its example on the board, and its idea.
import { Box } from 'ink';
import { type ReactNode, use, useMemo, useState } from 'react';
import type { Lesson } from '../../../core/contract/teacher.js';
import { type Course, loadMaterial } from '../../../core/learn/course.js';
import { makeLessonQuiz, reportRulesOfThumb } from '../../../core/learn/lesson-quiz.js';
import { readAnswers } from '../../../core/learn/progress.js';
import { Job } from '../../../core/task.js';
import { findNextLesson, type LessonDestination, listLessonRows } from '../../../reports/learn.js';
import { YOU } from '../../../text/phrases.js';
import { layOut, type Report } from '../../../text/report.js';
import { toned, wrap } from '../../../text/rich.js';
import { drawTabs } from '../../art/tabs.js';
import { type Board, LOWEST_BOARD } from '../../board/board.js';
import { CanvasBox } from '../../components/canvas-box.js';
import { Screen } from '../../components/screen.js';
import { Lines } from '../../components/text.js';
import { startJob, useJob, useStartedJob } from '../../components/use-job.js';
import { useResettingState } from '../../components/use-resetting-state.js';
import { ActiveContext, useBoard, useCourses, useLayout, useServices } from '../../context.js';
import { bindList, bindTabs } from '../../input/buttons.js';
import { clamp, type Extent, type Layout } from '../../layout.js';
import { useNavigation } from '../../navigation.js';
import { drawLessonList } from '../../pictures/lesson-list.js';
import { drawQuestion, makeQuestionScene } from './question-board.js';

const LIST = { share: 0.3, narrowest: 36, widest: 52, rowsIfAbove: 19 };
/** The least that the lesson in focus needs, beside the list or below it, and the rows at which it can spare one. */
const PREVIEW = { narrowest: 40, lowest: 12, airyFrom: 22 };

/** How the list and the lesson in focus share the stage. A small window has only the list. */
function planStage({ width, height: stageRows, gap, rowHeight }: Layout): {
  list: Extent;
  preview?: Extent;
  isStacked: boolean;
} {
  const height = stageRows - gap;
  const listWidth = clamp(Math.round(width * LIST.share), LIST.narrowest, LIST.widest);
  const beside = width - listWidth - 1;
  if (beside >= PREVIEW.narrowest)
    return { list: { width: listWidth, height }, preview: { width: beside, height }, isStacked: false };
  const below = height - LIST.rowsIfAbove;
  // Rows for a finger need all the height.
  if (below >= PREVIEW.lowest && rowHeight === 1)
    return { list: { width, height: LIST.rowsIfAbove }, preview: { width, height: below }, isStacked: true };
  return { list: { width, height }, isStacked: true };
}

const WIDEST_TEXT = 100;

function LessonPreview({ course, lesson, size }: { course: Course; lesson: Lesson; size: Extent }): ReactNode {
  const { solverCache } = useServices();
  const { game, teacher } = course;
  const board = useBoard(game) as Board;
  const posing = useMemo(() => startJob(teacher.pose(lesson.example, solverCache)), [teacher, lesson, solverCache]);
  const { result: question } = useStartedJob(posing);
  const advice = useMemo(() => question?.advise(), [question]);

  const textWidth = Math.min(WIDEST_TEXT, size.width - 2);
  // Every lesson keeps the rows of the longest, so that the board stands still.
  const ideaRows = Math.max(...teacher.lessons.map(({ idea }) => wrap(idea, textWidth).length));
  const freeRow = size.height >= PREVIEW.airyFrom ? 1 : 0;
  const boardHeight = Math.max(LOWEST_BOARD, size.height - ideaRows - freeRow);
  return (
    <Box width={size.width} flexDirection="column" flexShrink={0}>
      <CanvasBox
        height={boardHeight}
        draw={(canvas) => {
          if (!question || !advice) return;
          const scene = { ...makeQuestionScene(question), intent: advice.moves[0].move };
          drawQuestion(canvas, board, scene, advice);
          // Its tiles and dice are only a picture here.
          canvas.clickable({ name: 'enter' });
        }}
      />
      <Lines marginX={1} marginTop={freeRow} lines={wrap(lesson.idea, textWidth)} />
    </Box>
  );
}

/** As many whole parts of the report as fit. */
function RulesPreview({ report, size }: { report: Report; size: Extent }): ReactNode {
  const width = Math.min(WIDEST_TEXT, size.width - 4);
  const more = { text: toned('muted', 'Open it to read it all.') };
  const shortened = report.map((_, index) => [...report.slice(0, index), more]);
  const candidates = [...shortened, report].map((each) => layOut(each, { width }));
  const lines = candidates.findLast((each) => each.length <= size.height) ?? [];
  return <Lines width={size.width} height={size.height} paddingX={2} justifyContent="center" lines={lines} />;
}

interface LessonsProps {
  readonly course: Course;
  readonly person: string;
}

export function LessonsScreen({ course: first, person }: LessonsProps): ReactNode {
  const services = useServices();
  const courses = useCourses();
  const isActive = use(ActiveContext);
  const layout = useLayout();
  const { open } = useNavigation();
  const [chosen, chooseGame] = useState(() => courses.findIndex(({ game }) => game === first.game));
  // On coming back from a lesson, the focus goes to the next one.
  const [moved, moveTo] = useResettingState<number>(`${chosen} ${isActive}`);
  const course = courses[chosen] ?? first;
  const { game, teacher } = course;
  const answers = useMemo(() => (isActive ? readAnswers(services, person) : []), [isActive, services, person]);
  const loading = useMemo(() => new Job(loadMaterial(services, course)), [services, course]);
  const { result: material } = useJob(loading);
  const rules = material ? reportRulesOfThumb(course, material) : [];

  function goTo(destination: LessonDestination): void {
    if (destination === 'rules') open({ screen: 'page', title: 'Lessons', captions: [game.title], report: rules });
    else open({ screen: 'quiz', quiz: makeLessonQuiz({ services, course, person }, destination) });
  }

  const rows = listLessonRows(course, answers);
  const buttons = rows.map(({ label, leadsTo }) => ({ label, press: () => goTo(leadsTo) }));
  const focus = moved ?? findNextLesson(course, answers) ?? rows.length - 1;
  const lesson = teacher.lessons[focus];
  const titles = courses.map((each) => each.game.title);
  const { list, preview, isStacked } = planStage(layout);
  return (
    <Screen
      title="Lessons"
      captions={person === YOU ? [] : [person]}
      help={{ text: rules }}
      bindings={[...bindList(buttons, focus, moveTo), ...bindTabs(chosen, courses.length, chooseGame)]}
    >
      <Box flexDirection={isStacked ? 'column' : 'row'} columnGap={1} flexShrink={0}>
        <CanvasBox {...list} draw={(canvas) => drawLessonList(drawTabs(canvas, titles, chosen), rows, focus)} />
        {preview && lesson && <LessonPreview course={course} lesson={lesson} size={preview} />}
        {preview && !lesson && <RulesPreview report={rules} size={preview} />}
      </Box>
    </Screen>
  );
}
