import { type ReactNode, useState } from 'react';
import { loadReview } from '../../core/analysis/load-review.js';
import { type Decision, mistakesOf, type Review } from '../../core/analysis/review.js';
import { isBest } from '../../core/contract/coach.js';
import type { SavedGame } from '../../core/records/summary.js';
import { rulesReport } from '../../reports/game.js';
import { noMistakesText } from '../../reports/review.js';
import { toned } from '../../text/rich.js';
import type { Board, Scene } from '../board/board.js';
import { sceneOf } from '../board/board.js';
import { BoardView, boardTakesGap } from '../board/board-view.js';
import { usePerStep } from '../board/use-per-step.js';
import { Screen } from '../components/screen.js';
import { useBoard, useLayout, useServices } from '../context.js';
import type { Controls } from '../input/buttons.js';
import { useNavigation } from '../navigation.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';

/** Practice without first seeing the review, which has the answers. */
export function PracticeLoader({
  saved,
  seat,
}: {
  readonly saved: SavedGame;
  readonly seat?: number | undefined;
}): ReactNode {
  const services = useServices();
  const board = useBoard(saved.game);
  return (
    <Loading title="Practice" label="Working out the odds" task={() => loadReview(services, saved, seat)}>
      {(review) =>
        board && mistakesOf(review).length > 0 ? (
          <PracticeScreen review={review} board={board} />
        ) : (
          <PageScreen title="Practice" report={[{ text: noMistakesText(review) }]} />
        )
      }
    </Loading>
  );
}

/** The player's own mistakes, put to them again as questions. */
function PracticeScreen({ review, board }: { readonly review: Review; readonly board: Board }): ReactNode {
  const layout = useLayout();
  const { back } = useNavigation();
  const { game, record, states } = review.match;
  const questions = mistakesOf(review);
  const [index, setIndex] = useState(0);
  const [answers, setAnswers] = useState<readonly string[]>([]);
  const [movedCursor, moveCursor] = usePerStep<unknown>(index);
  const { step, advice, best } = questions[index] as Decision;
  const [state, answer] = [states[step], answers[index]];
  const cursor = movedCursor ?? board.cursorFor(state);
  const isLast = index === questions.length - 1;
  const right = answers.filter((move, each) => isBest((questions[each] as Decision).advice, move)).length;

  const controls: Controls =
    answer === undefined
      ? board.controls(state, cursor, {
          moveCursor,
          play: (move) => setAnswers([...answers, move]),
        })
      : {
          bindings: [
            {
              keys: ['enter'],
              help: ['enter', isLast ? 'finish' : 'next'],
              needsFreshPress: true,
              run: () => (isLast ? back() : setIndex(index + 1)),
            },
          ],
        };
  const scene: Scene = {
    ...sceneOf(review.match, step),
    ...(answer === undefined ? { cursor } : { intent: best }),
  };
  const verdict = answer !== undefined && [
    isBest(advice, answer) ? toned('good', 'Right. ') : toned('bad', 'Not quite. '),
    `Best is ${game.words.moveName(best)}.`,
    isLast ? ` You got ${right} of ${questions.length}.` : '',
  ];
  return (
    <Screen
      title="Practice"
      captions={[`${index + 1} of ${questions.length}`, game.title]}
      takesGap={boardTakesGap(layout)}
      bindings={controls.bindings}
      help={{ text: rulesReport(game, record), keys: board.keys(record) }}
    >
      <BoardView
        board={board}
        match={review.match}
        at={step}
        advice={verdict ? advice : undefined}
        scene={scene}
        status={verdict || board.status(scene)}
        controls={controls}
        notes={
          verdict ? [toned('muted', advice.reason)] : [toned('coach', `Find the move with the best ${advice.goal}.`)]
        }
      />
    </Screen>
  );
}
