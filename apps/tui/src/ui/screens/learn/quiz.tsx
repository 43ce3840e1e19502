import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { scenarioOfQuestion } from '../../../core/learn/course.js';
import type { Closing, Exercise, Quiz } from '../../../core/learn/quiz.js';
import { chooseWording } from '../../../core/settings/settings.js';
import { rulesReport } from '../../../reports/game.js';
import { type MarkedAnswer, markAnswer, promptFor } from '../../../reports/quiz.js';
import { toned } from '../../../text/rich.js';
import type { Board, Scene } from '../../board/board.js';
import { BoardView, boardTakesGap } from '../../board/board-view.js';
import { ButtonRow, buttonLines } from '../../components/button.js';
import { Card } from '../../components/card.js';
import { Screen } from '../../components/screen.js';
import { useBoard, useLayout, useServices, useSettings } from '../../context.js';
import { buttonRow, type Controls } from '../../input/buttons.js';
import { trayWidthIn } from '../../layout.js';
import { useNavigation } from '../../navigation.js';
import { Loading } from '../loading.js';

interface StepProps {
  readonly quiz: Quiz;
  goOn(): void;
}

function ExerciseScreen({ quiz, exercise, goOn }: StepProps & { readonly exercise: Exercise }): ReactNode {
  const [layout, { open }] = [useLayout(), useNavigation()];
  const wording = chooseWording(useSettings(useServices().settings));
  const { course } = quiz;
  const { game } = course;
  const { question, captions, note, settle } = exercise;
  const { state, setup } = question;
  const board = useBoard(game) as Board;
  const [cursor, moveCursor] = useState(() => board.cursorFor(state, wording));
  const [advice] = useState(() => question.advise());
  const [verdict, setVerdict] = useState<MarkedAnswer>();
  const isOpen = settle !== undefined && !verdict;
  const best = advice.moves[0].move;
  const scene: Scene = {
    state,
    setup,
    wording,
    happened: [],
    history: [],
    ...(isOpen ? { cursor } : { intent: best }),
  };
  const controls: Controls = isOpen
    ? board.controls(state, cursor, {
        wording,
        moveCursor,
        play: (move) => setVerdict(markAnswer(game, exercise, move)),
      })
    : {
        bindings: [
          { keys: ['enter', 'click:die'], help: ['enter', 'next'], needsFreshPress: true, run: goOn },
          {
            keys: ['e'],
            help: ['e', 'explore'],
            run: () => open({ screen: 'explorer', course, scenario: scenarioOfQuestion(course, question) }),
          },
        ],
      };
  const isLow = layout.height < 17;
  const words = verdict
    ? { status: verdict.said, notes: [toned('muted', isLow ? verdict.advice.reason : verdict.reason)] }
    : isOpen
      ? {
          status: board.status(scene),
          notes: [toned(advice.unit === 'score' ? 'accent' : 'coach', note ?? promptFor(advice))],
        }
      : { status: toned('strong', `An example. Best here: ${game.words.moveName(best)}.`), notes: [note ?? ''] };
  return (
    <Screen
      title={quiz.title}
      captions={captions}
      takesGap={boardTakesGap(layout)}
      bindings={controls.bindings}
      help={{ text: rulesReport(game, setup), keys: isOpen ? board.keys(setup) : undefined }}
    >
      <BoardView
        board={board}
        game={game}
        scene={scene}
        controls={controls}
        advice={isLow ? undefined : verdict?.advice}
        {...words}
      />
    </Screen>
  );
}

function ClosingScreen({
  quiz,
  closing: { report, sequel },
}: {
  readonly quiz: Quiz;
  readonly closing: Closing;
}): ReactNode {
  const [layout, { back, replace }] = [useLayout(), useNavigation()];
  const [focus, moveTo] = useState(0);
  const onward = sequel ? [{ label: sequel.label, press: () => replace({ screen: 'quiz', quiz: sequel.quiz }) }] : [];
  const { buttons, bindings } = buttonRow([...onward, { label: 'Back', press: back }], focus, moveTo);
  const width = trayWidthIn(layout);
  const buttonRows = buttons ? buttonLines(buttons, width - 2 * layout.inset) : 0;
  return (
    <Screen
      title={quiz.title}
      captions={[quiz.course.game.title]}
      help={{ text: report }}
      bindings={bindings.map((binding) => ({ ...binding, needsFreshPress: true }))}
    >
      <Box width={width} alignSelf="center" flexDirection="column" rowGap={layout.gap} flexShrink={0}>
        <Card report={report} width={width} height={layout.height - buttonRows - 2 * layout.gap} />
        <Box marginX={layout.inset} flexDirection="column">
          {buttons && <ButtonRow {...buttons} />}
        </Box>
      </Box>
    </Screen>
  );
}

/** A lesson, puzzles or mistakes: one position after another, on the game's own board. */
export function QuizScreen({ quiz }: { readonly quiz: Quiz }): ReactNode {
  const [turn, setTurn] = useState(0);
  return (
    <Loading key={turn} title={quiz.title} label="Working out the odds" task={() => quiz.next()}>
      {(next) =>
        'report' in next ? (
          <ClosingScreen quiz={quiz} closing={next} />
        ) : (
          <ExerciseScreen quiz={quiz} exercise={next} goOn={() => setTurn(turn + 1)} />
        )
      }
    </Loading>
  );
}
