import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { loadReviews } from '../../core/analysis/load-review.js';
import { mistakesByKind, type Review } from '../../core/analysis/review.js';
import { scenarioInReview } from '../../core/learn/course.js';
import type { SavedGame } from '../../core/records/summary.js';
import { leadOf } from '../../reports/result.js';
import { chartOf, ledgerOf, measureText, noMistakesText, verdictOf, winChartOf } from '../../reports/review.js';
import { canShare } from '../../reports/share.js';
import { widthOf } from '../../text/cells.js';
import { capitalised } from '../../text/phrases.js';
import { type Rich, toned, wrap } from '../../text/rich.js';
import { makeScene } from '../board/board.js';
import { BoardView, boardTakesGap } from '../board/board-view.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Screen } from '../components/screen.js';
import { Lines } from '../components/text.js';
import { COPIED, useShare } from '../components/use-share.js';
import { useStateFor } from '../components/use-state-for.js';
import { useBoard, useCourses, useLayout, useServices } from '../context.js';
import type { Binding } from '../input/bindings.js';
import { leftAndRight, nextPerson } from '../input/movement.js';
import { useNavigation } from '../navigation.js';
import { drawReviewChart } from '../pictures/review-chart.js';
import { Loading } from './loading.js';
import { MistakeList } from './mistake-list.js';
import { commentary } from './review-text.js';

const HELP = {
  text: [
    {
      text: 'The chart shows how you stood after every roll and every choice, if you had played perfectly from there. Up is good.',
    },
    {
      text: 'Luck is what the rolls did to that figure, and your choices can only lower it. With the start, they add up to the result exactly.',
    },
    {
      text: 'Accuracy is 100% for perfect choices and 0% for choosing blindly. Par is what perfect play makes of the same dice, and the chart marks where you parted from it.',
    },
    {
      text: 'A mistake is marked ?! when doubtful, ? when bad and ?? when very bad. From tomorrow, Learn asks you those positions again.',
    },
  ],
  keys: [
    ['←→', 'Step through the game; Home and End jump'],
    ['↑↓', 'Jump between the mistakes'],
    ['enter', 'Switch between the chart and the table'],
    ['tab', "In company, take the next person's side"],
    ['c', 'Copy the result, to share'],
    ['e', 'Open this moment in the explorer'],
  ],
} as const;

const LOWEST_CHART = 4;

export function ReviewLoader({
  saved,
  seat,
}: {
  readonly saved: SavedGame;
  readonly seat?: number | undefined;
}): ReactNode {
  const services = useServices();
  return (
    <Loading title="Review" label="Working out the odds" task={() => loadReviews(services.solverCache, saved)}>
      {(reviews) => (
        <PersonByPerson saved={saved} reviews={reviews} first={reviews.findIndex((review) => review.seat === seat)} />
      )}
    </Loading>
  );
}

function PersonByPerson({
  saved,
  reviews,
  first,
}: {
  readonly saved: SavedGame;
  readonly reviews: readonly Review[];
  readonly first: number;
}): ReactNode {
  const [at, moveTo] = useState(Math.max(0, first));
  const review = reviews[at];
  return (
    review && (
      <ReviewScreen
        key={at}
        saved={saved}
        review={review}
        switching={nextPerson(reviews.length, () => moveTo((at + 1) % reviews.length))}
      />
    )
  );
}

function ReviewScreen({
  saved,
  review,
  switching,
}: {
  readonly saved: SavedGame;
  readonly review: Review;
  readonly switching: Binding;
}): ReactNode {
  const layout = useLayout();
  const { open } = useNavigation();
  const { gap, inset, textWidth } = layout;
  const { game, record, states } = review.match;
  const board = useBoard(game);
  const course = useCourses().find((each) => each.game === game);
  const mistakes = useMemo(() => mistakesByKind(review), [review]);
  const stops = mistakes.map(([costliest]) => costliest.step);
  const [step, moveTo] = useState(
    stops[0] ?? review.decisions.find(({ parMove }) => parMove)?.step ?? chartOf(review).steps[0] ?? 0,
  );
  const share = useShare();
  const [isCopied, setCopied] = useStateFor<boolean>(step);
  const [showsTable, showTable] = useState(false);
  const row = mistakes.findIndex((alike) => alike.some((mistake) => mistake.step === step));
  function nextStop(by: number): number | undefined {
    if (row >= 0) return stops[row + by];
    return by < 0 ? stops.findLast((stop) => stop < step) : stops.find((stop) => stop > step);
  }
  function explore(): void {
    if (course) open({ screen: 'explorer', course, scenario: scenarioInReview(course, review, step) });
  }
  function copy(): void {
    share(review);
    setCopied(true);
  }
  const bindings: Binding[] = [
    leftAndRight({ at: step, count: states.length, meaning: 'step', notch: 1, moveTo }),
    switching,
    { keys: ['click:step'], run: ({ index = step }) => moveTo(index) },
    { keys: ['click:row'], run: ({ index = 0 }) => moveTo(stops[index] ?? step) },
    {
      keys: ['up', 'down'],
      help: ['↑↓', 'mistakes'],
      minor: true,
      enabled: stops.length > 0,
      run: ({ name }) => moveTo(nextStop(name === 'up' ? -1 : 1) ?? step),
    },
    {
      keys: ['enter'],
      help: ['enter', showsTable ? 'chart' : 'table'],
      enabled: board !== undefined,
      run: () => showTable(!showsTable),
    },
    { keys: ['e'], help: ['e', 'explore'], enabled: course !== undefined, run: explore },
    { keys: ['c'], help: ['c', 'copy'], minor: true, enabled: canShare(saved), run: copy },
    { keys: ['escape'], help: ['esc', 'back'], enabled: showsTable, run: () => showTable(false) },
  ];

  const { said, notes } = isCopied ? { said: toned('muted', COPIED), notes: [] } : commentary(review, step);
  const [name = '', score] = [record.players[review.seat]?.name, game.scores(states.at(-1))[review.seat]];
  if (showsTable && board) {
    const intent = game.next(states[step]).type === 'choice' ? record.moves[step] : undefined;
    return (
      <Screen
        title="Review"
        captions={[`step ${step} of ${states.length - 1}`, game.title]}
        takesGap={boardTakesGap(layout)}
        bindings={bindings}
        help={HELP}
      >
        <BoardView
          board={board}
          game={game}
          match={review.match}
          at={step}
          scene={{ ...makeScene(review.match, step), intent }}
          status={said}
          notes={notes}
        />
      </Screen>
    );
  }

  const isLow = layout.height < 19;
  const linesOf = (paragraphs: readonly Rich[]): Rich[] =>
    paragraphs.flatMap((paragraph) => wrap(paragraph, textWidth));
  const verdict = linesOf([[toned('coach', leadOf(review)), ' ', isLow ? '' : toned('strong', verdictOf(review))]]);
  const sum = ledgerOf(review).join('  ');
  const named = isLow ? [] : [`${measureText(review)}: ${sum}`, `${capitalised(review.measure)}: ${sum}`];
  const ledger = linesOf([toned('muted', named.find((line) => widthOf(line) <= textWidth) ?? sum)]);
  const footer = linesOf(isLow ? [notes[0] ?? said] : [said, ...notes]);
  // The chart takes what is left, and the last lines have room kept for them, so that it stands still.
  const room = layout.height - verdict.length - ledger.length - 3 * gap - Math.max(3 + gap, footer.length);
  const listRows = Math.min(
    mistakes.length === 0 ? linesOf([noMistakesText(review)]).length : mistakes.length + 1,
    Math.max(2, Math.floor(room * (winChartOf(review) ? 0.25 : 0.4))),
    Math.max(0, room - LOWEST_CHART),
  );
  return (
    <Screen
      title="Review"
      captions={switching.enabled ? [name, `scored ${score}`, game.title] : [game.title, `${name} scored ${score}`]}
      bindings={bindings}
      help={HELP}
    >
      <Box marginX={inset} flexDirection="column" flexShrink={0}>
        <Lines marginBottom={gap} lines={verdict} />
        {room >= LOWEST_CHART && (
          <CanvasBox height={room - listRows} draw={(canvas) => drawReviewChart(canvas, review, step)} />
        )}
        <Lines marginBottom={gap} lines={ledger} />
        <Box height={listRows} marginBottom={gap} flexDirection="column" flexShrink={0}>
          {listRows >= (mistakes.length > 0 ? 2 : 1) && (
            <MistakeList review={review} mistakes={mistakes} focus={row} rows={listRows} />
          )}
        </Box>
        <Lines lines={footer} />
      </Box>
    </Screen>
  );
}
