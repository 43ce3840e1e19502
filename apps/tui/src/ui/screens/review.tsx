import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { loadReviews } from '../../core/analysis/load-review.js';
import { mistakesOf, type Review } from '../../core/analysis/review.js';
import type { SavedGame } from '../../core/records/summary.js';
import { leadOf } from '../../reports/result.js';
import { chartOf, ledgerOf, measureText, noMistakesText, verdictOf, winChartOf } from '../../reports/review.js';
import { canShare } from '../../reports/share.js';
import { widthOf } from '../../text/cells.js';
import { capitalised } from '../../text/phrases.js';
import type { Rich } from '../../text/rich.js';
import { toned, wrap } from '../../text/rich.js';
import { drawReviewChart } from '../art/review-chart.js';
import { sceneOf } from '../board/board.js';
import { BoardView, boardTakesGap } from '../board/board-view.js';
import { usePerStep } from '../board/use-per-step.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Screen } from '../components/screen.js';
import { Lines } from '../components/text.js';
import { COPIED, useShare } from '../components/use-share.js';
import { useBoard, useLayout, useServices } from '../context.js';
import type { Binding } from '../input/bindings.js';
import { leftAndRight, nextPerson } from '../input/movement.js';
import { useNavigation } from '../navigation.js';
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
      text: 'A mistake is marked ?! when doubtful, ? when bad and ?? when very bad. Practice asks you those positions again.',
    },
  ],
  keys: [
    ['←→', 'Step through the game; Home and End jump'],
    ['↑↓', 'Jump between the mistakes'],
    ['enter', 'Switch between the chart and the table'],
    ['tab', "In company, take the next person's side"],
    ['c', 'Copy the result, to share'],
    ['p', 'Practise the mistakes'],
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
    <Loading title="Review" label="Working out the odds" task={() => loadReviews(services, saved)}>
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
  const mistakes = mistakesOf(review);
  // One past the last step is the button that starts practice.
  const practiceStop = states.length;
  const [at, moveTo] = useState(
    mistakes[0]?.step ?? review.decisions.find(({ parMove }) => parMove)?.step ?? chartOf(review).steps[0] ?? 0,
  );
  const share = useShare();
  const [isCopied, setCopied] = usePerStep<boolean>(at);
  const [showsTable, showTable] = useState(false);
  const step = Math.min(at, states.length - 1);
  const canPractise = board !== undefined && mistakes.length > 0;
  const stops = [...mistakes.map((mistake) => mistake.step), ...(canPractise && !showsTable ? [practiceStop] : [])];
  const practise = (): void => open({ screen: 'practice', saved, seat: review.seat });

  function copy(): void {
    share(review);
    setCopied(true);
  }
  const bindings: Binding[] = [
    leftAndRight({ at: step, count: states.length, meaning: 'step', notch: 1, moveTo }),
    switching,
    { keys: ['click:step'], run: ({ index = at }) => moveTo(index) },
    {
      keys: ['click:row'],
      run: ({ index = 0 }) => (stops[index] === practiceStop ? practise() : moveTo(stops[index] ?? at)),
    },
    {
      keys: ['up', 'down'],
      help: ['↑↓', 'mistakes'],
      minor: true,
      enabled: stops.length > 0,
      run: ({ name }) =>
        moveTo((name === 'up' ? stops.findLast((stop) => stop < at) : stops.find((stop) => stop > at)) ?? at),
    },
    at === practiceStop
      ? { keys: ['enter'], help: ['enter', 'practise'], run: practise }
      : {
          keys: ['enter'],
          help: ['enter', showsTable ? 'chart' : 'table'],
          enabled: board !== undefined,
          run: () => showTable(!showsTable),
        },
    { keys: ['p'], help: ['p', 'practise'], minor: true, enabled: canPractise, run: practise },
    { keys: ['c'], help: ['c', 'copy'], minor: true, enabled: canShare(saved), run: copy },
    { keys: ['escape'], help: ['esc', 'back'], enabled: showsTable, run: () => showTable(false) },
  ];

  const { said, notes } =
    at === practiceStop
      ? { said: 'Play these positions again, without the answers.', notes: [] }
      : isCopied
        ? { said: toned('muted', COPIED), notes: [] }
        : commentary(review, step);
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
          match={review.match}
          at={step}
          scene={{ ...sceneOf(review.match, step), intent }}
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
    mistakes.length === 0 ? linesOf([noMistakesText(review)]).length : mistakes.length + 2,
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
            <MistakeList review={review} focus={stops.indexOf(at)} rows={listRows} />
          )}
        </Box>
        <Lines lines={footer} />
      </Box>
    </Screen>
  );
}
