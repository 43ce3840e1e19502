import { type ReactNode, useState } from 'react';
import { isBest } from '../../match/coach.js';
import { loadReview } from '../../match/history.js';
import { type Decision, mistakesOf, type Review } from '../../match/review.js';
import type { SavedGame } from '../../match/summary.js';
import { rulesReport } from '../../reports/game.js';
import { noMistakesText } from '../../reports/review.js';
import { toned } from '../../text/rich.js';
import { Screen } from '../components/screen.js';
import { useHost } from '../host.js';
import type { Controls } from '../input/buttons.js';
import type { Scene, Table } from '../table/table.js';
import { TableView } from '../table/table-view.js';
import { rankingLines } from '../table/use-coach.js';
import { usePerStep } from '../table/use-per-step.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';

/** Practice without first seeing the review, which has the answers. */
export function PracticeLoader({ saved }: { readonly saved: SavedGame }): ReactNode {
  const { club, tableFor } = useHost();
  const table = tableFor(saved.game);
  return (
    <Loading title="Practice" label="Working out the odds" task={() => loadReview(club, saved)}>
      {(review) =>
        table && mistakesOf(review).length > 0 ? (
          <PracticeScreen review={review} table={table} />
        ) : (
          <PageScreen title="Practice" report={[{ text: noMistakesText(review) }]} />
        )
      }
    </Loading>
  );
}

/** The player's own mistakes, put to them again as questions. */
export function PracticeScreen({ review, table }: { readonly review: Review; readonly table: Table }): ReactNode {
  const { layout, back } = useHost();
  const { game, record, states } = review.match;
  const questions = mistakesOf(review);
  const [index, setIndex] = useState(0);
  const [answers, setAnswers] = useState<readonly string[]>([]);
  const [movedCursor, moveCursor] = usePerStep<unknown>(index);
  const { step, advice, best } = questions[index] as Decision;
  const [state, answer] = [states[step], answers[index]];
  const cursor = movedCursor ?? table.cursorFor(state);
  const isLast = index === questions.length - 1;
  const right = answers.filter((move, each) => isBest((questions[each] as Decision).advice, move)).length;

  const controls: Controls =
    answer === undefined
      ? table.controls(state, cursor, {
          width: layout.textWidth,
          moveCursor,
          play: (move) => setAnswers([...answers, move]),
        })
      : {
          lines: [],
          bindings: [
            {
              keys: ['enter'],
              help: ['enter', isLast ? 'finish' : 'next'],
              run: () => (isLast ? back() : setIndex(index + 1)),
            },
          ],
        };
  const scene: Scene = {
    state,
    setup: record,
    size: layout.size,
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
      bindings={controls.bindings}
      help={{ text: rulesReport(game, record), keys: table.keys(record) }}
    >
      <TableView
        table={table}
        scene={scene}
        status={verdict || table.status(scene)}
        controls={controls.lines}
        notes={
          verdict
            ? [...rankingLines(game, advice, layout.textWidth), toned('muted', advice.reason)]
            : [toned('coach', `Find the move with the best ${advice.goal}.`)]
        }
      />
    </Screen>
  );
}
