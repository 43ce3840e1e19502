import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { SavedGame } from '../../../core/records/summary.js';
import { describeOutcomeBriefly, findAccuracy, findDayPlayed, nameGame } from '../../../reports/history.js';
import { fit, widthOf } from '../../../text/cells.js';
import { shortDayText } from '../../../text/dates.js';
import { percent } from '../../../text/phrases.js';
import { fitTable } from '../../../text/report.js';
import { toned } from '../../../text/rich.js';
import { Choice, FOCUS_MARK_WIDTH } from '../../components/button.js';
import { SCROLLBAR_WIDTH, ScrollList } from '../../components/scroll-list.js';
import { Lines } from '../../components/text.js';
import { useLayout } from '../../context.js';
import { scrollTop } from '../../layout.js';

const HEADINGS = ['Day', 'Game', 'Result', 'Accuracy'];
const ALIGNMENT = 'rllr';

/** The columns that a narrow list gives up, in this order. The card beside it says the same. */
const SPARE_COLUMNS = ['Accuracy', 'Day', 'Result'].map((heading) => HEADINGS.indexOf(heading));

const MARGINS = FOCUS_MARK_WIDTH + SCROLLBAR_WIDTH;

// One long result, such as a win shared by long names, must not push the other columns out of the list.
const WIDEST_RESULT = 16;

function listCells(saved: SavedGame): string[] {
  const accuracy = findAccuracy(saved);
  const shown = typeof accuracy === 'number' ? percent(accuracy, 0) : '';
  const outcome = describeOutcomeBriefly(saved);
  const result = widthOf(outcome) <= WIDEST_RESULT ? outcome : 'finished';
  return [shortDayText(findDayPlayed(saved)), nameGame(saved), result, shown];
}

interface GameListProps {
  readonly games: readonly SavedGame[];
  readonly focus: number;
  readonly width: number;
  /** With the headings. */
  readonly height: number;
}

export function GameList({ games, focus, width, height }: GameListProps): ReactNode {
  const { rowHeight } = useLayout();
  const rows = Math.floor((height - 1) / rowHeight);
  const top = scrollTop(focus, games.length, rows);
  const inView = games.slice(top, top + rows).map(listCells);
  const [headings, ...lines] = fitTable([HEADINGS, ...inView], ALIGNMENT, width - MARGINS, SPARE_COLUMNS);
  return (
    <Box width={width} height={height} flexDirection="column" flexShrink={0}>
      <Lines lines={[toned('muted', `   ${headings}`)]} />
      <ScrollList isClickable count={games.length} rows={rows} top={top}>
        {(index) => <Choice label={fit(lines[index - top] ?? '', width - MARGINS)} isFocused={index === focus} />}
      </ScrollList>
    </Box>
  );
}
