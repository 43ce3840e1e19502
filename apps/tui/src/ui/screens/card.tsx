import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { accuracyOf } from '../../core/analysis/accuracy.js';
import { loadReview } from '../../core/analysis/load-review.js';
import { parSoFar } from '../../core/analysis/par.js';
import type { Review } from '../../core/analysis/review.js';
import { streakUpTo, today } from '../../core/days.js';
import { playedDays } from '../../core/learn/played-days.js';
import { dailyPlayedIn } from '../../core/play/daily.js';
import { rematch } from '../../core/play/new-record.js';
import { Session } from '../../core/play/session.js';
import { endingOf, historyOf } from '../../core/records/match.js';
import type { SavedGame } from '../../core/records/summary.js';
import type { Services } from '../../core/services.js';
import { streakText } from '../../reports/daily-brief.js';
import { costliestText, shortResult } from '../../reports/result.js';
import { isMarkedByRound, marksOf } from '../../reports/share.js';
import { dayText } from '../../text/dates.js';
import { capitalised, YOU } from '../../text/phrases.js';
import { toned, wrap } from '../../text/rich.js';
import { ButtonRow, buttonLines } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Screen } from '../components/screen.js';
import { Lines } from '../components/text.js';
import { COPIED, useShare } from '../components/use-share.js';
import { useLayout, useServices } from '../context.js';
import { buttonRow } from '../input/buttons.js';
import { trayWidthIn } from '../layout.js';
import { useNavigation } from '../navigation.js';
import { type CardColumn, drawResultCard, type ResultCard } from '../pictures/result-card.js';
import { Loading } from './loading.js';

const HELP = {
  text: [
    {
      text: 'Par is what perfect play makes of the same dice. Luck can put you under it for a day, and only good choices keep you near it.',
    },
    { text: 'Accuracy is 100% for perfect choices and 0% for choosing blindly, whatever the dice did.' },
    {
      text: 'Each real choice has a mark: ■ for the best move, ▲ for a slip and × for a mistake. The copied result has the marks, and no face or tile.',
    },
  ],
};

function columnsOf(review: Review): CardColumn[] {
  const { match, par } = review;
  const { game, record } = match;
  const [own, pars] = [match, par].map((each) => (each ? endingOf(each).scores.map(String) : []));
  const totals = record.players.map(({ computer, name }, seat) => ({
    heading: computer ? name : YOU,
    score: own?.[seat] ?? '',
    par: pars?.[seat] ?? '',
    marks: [],
    isTotal: !computer,
  }));
  const rounds = game.words.sheet(historyOf(match));
  if (!isMarkedByRound(review) || rounds.length === 1) return totals;
  const [marks, parCells] = [marksOf(review), par ? parSoFar(par, match)?.cells : []];
  const asScore = (cell = ''): string => (/^\d*$/.test(cell) ? cell : '0');
  return [
    ...rounds.map(([cell], round) => ({
      heading: String(round + 1),
      score: asScore(cell),
      par: asScore(parCells?.[round]),
      marks: marks[round] ?? [],
    })),
    ...totals.map((total) => ({ ...total, heading: 'Total' })),
  ];
}

function cardOf(services: Services, review: Review): ResultCard {
  const { game, record } = review.match;
  const { date = today(), counts = false } = record.daily ?? {};
  const columns = columnsOf(review);
  const notes = [record.coached && 'coached', counts ? streakText(streakUpTo(date, playedDays(services))) : 'practice'];
  return {
    title: `${dailyPlayedIn(game, record)?.label ?? game.title} · ${dayText(date)}`,
    note: notes.filter(Boolean).join(' · '),
    accuracy: accuracyOf(review),
    columns,
    marks: columns.length > record.players.length ? [] : marksOf(review).flat(),
    verdict: capitalised(
      shortResult(review.match, endingOf(review.match), review.par ? endingOf(review.par) : undefined),
    ),
  };
}

export function CardLoader({ saved }: { readonly saved: SavedGame }): ReactNode {
  const services = useServices();
  return (
    <Loading title="Your card" label="Working out the odds" task={() => loadReview(services.solverCache, saved)}>
      {(review) => <CardScreen saved={saved} review={review} />}
    </Loading>
  );
}

/** How a daily game went. */
function CardScreen({ saved, review }: { readonly saved: SavedGame; readonly review: Review }): ReactNode {
  const [services, layout, share] = [useServices(), useLayout(), useShare()];
  const { open, replace, toMenu } = useNavigation();
  const [focus, moveTo] = useState(0);
  const [isCopied, setCopied] = useState(false);
  const card = useMemo(() => cardOf(services, review), [services, review]);
  const { buttons, bindings } = buttonRow(
    [
      { label: 'Review', shortcut: ['r', 'review'], press: () => open({ screen: 'review', saved }) },
      {
        label: 'Copy result',
        shortcut: ['c', 'copy'],
        press() {
          share(review);
          setCopied(true);
        },
      },
      {
        label: 'Same dice again',
        press: () =>
          replace({ screen: 'play', session: new Session(services, rematch(saved.game, saved.record, 'same')) }),
      },
      {
        label: 'Today',
        press() {
          toMenu();
          open({ screen: 'today' });
        },
      },
    ],
    focus,
    moveTo,
  );
  const { gap, inset } = layout;
  const width = trayWidthIn(layout);
  const textWidth = width - 2 * inset;
  const [lesson = [], copied = []] = [costliestText(review), toned('muted', COPIED)].map((text) =>
    wrap(text, textWidth),
  );
  const wordRows = Math.max(lesson.length, copied.length);
  const height = layout.height - wordRows - (buttons ? buttonLines(buttons, textWidth) : 0) - 2 * gap;
  return (
    <Screen
      title="Your card"
      captions={['■ best  ▲ slip  × mistake', saved.game.title]}
      help={HELP}
      bindings={bindings.map((binding) => ({ ...binding, needsFreshPress: binding.keys.includes('enter') }))}
    >
      <Box width={width} alignSelf="center" flexDirection="column" flexShrink={0}>
        <CanvasBox height={height} draw={(canvas) => drawResultCard(canvas, card)} />
        <Box marginX={inset} marginTop={gap} flexDirection="column" flexShrink={0}>
          <Lines height={wordRows} lines={isCopied ? copied : lesson} />
          {buttons && <ButtonRow {...buttons} />}
        </Box>
      </Box>
    </Screen>
  );
}
