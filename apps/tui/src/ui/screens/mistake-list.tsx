import type { ReactNode } from 'react';
import type { Decision, Review } from '../../core/analysis/review.js';
import { themeOf } from '../../core/contract/game.js';
import { roundWordOf } from '../../core/records/match.js';
import { costOf, noMistakesText } from '../../reports/review.js';
import { fittingTable } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { Choice } from '../components/button.js';
import { ScrollList } from '../components/scroll-list.js';
import { Lines, Toned } from '../components/text.js';
import { useLayout } from '../context.js';
import { scrollTop } from '../layout.js';

/** A review's mistakes. One that was made several times has one row, for its costliest case. */
export function MistakeList({
  review,
  mistakes,
  focus,
  rows,
}: {
  readonly review: Review;
  readonly mistakes: readonly (readonly [Decision, ...Decision[]])[];
  readonly focus: number;
  readonly rows: number;
}): ReactNode {
  const { textWidth } = useLayout();
  if (mistakes.length === 0) return <Lines lines={wrap(toned('good', noMistakesText(review)), textWidth)} />;
  const { game } = review.match;
  const { words } = game;
  const cells = [
    [
      roundWordOf(game, review.match.record),
      'Position',
      'You',
      'Best',
      'Cost',
      focus >= 0 && focus < mistakes.length ? `(${focus + 1} of ${mistakes.length})` : '',
    ],
    ...mistakes.map(([mistake, ...others]) => [
      String(mistake.round),
      others.length > 0
        ? `${themeOf(game, mistake.advice.theme)?.mistake}, worst of ${others.length + 1}`
        : words.position(review.match.states[mistake.step]),
      words.moveName(mistake.move),
      words.moveName(mistake.best),
      costOf(review, mistake).short,
      mistake.grade ?? '',
    ]),
  ];
  const [heads = '', ...labels] = fittingTable(cells, 'rlllrl', textWidth - 6, [5, 0, 1, 4]);
  return (
    <>
      <Toned tone="muted">{`   ${heads}`}</Toned>
      <ScrollList isClickable count={labels.length} rows={rows - 1} top={scrollTop(focus, labels.length, rows - 1)}>
        {(index) => <Choice label={labels[index] ?? ''} isFocused={index === focus} />}
      </ScrollList>
    </>
  );
}
