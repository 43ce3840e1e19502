import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { shareLine } from '../../match/daily.js';
import { Failure } from '../../match/errors.js';
import { asStoredNow, deleteGame, loadHistory } from '../../match/history.js';
import { rematch } from '../../match/new-record.js';
import type { SavedGame } from '../../match/summary.js';
import { diceText } from '../../reports/game.js';
import { marksText, NO_GAMES, outcomeText, scoresText, shortScores, whenText } from '../../reports/history.js';
import { fit } from '../../text/cells.js';
import { counted } from '../../text/phrases.js';
import { tableRow } from '../../text/report.js';
import { type Rich, toned, wrap } from '../../text/rich.js';
import { Lines } from '../components/lines.js';
import { usePopup } from '../components/popup.js';
import { Screen } from '../components/screen.js';
import { Scrollbar } from '../components/scrollbar.js';
import { useHost } from '../host.js';
import { type Button, buttonFace } from '../input/buttons.js';
import { upAndDown } from '../input/movement.js';
import { type Layout, scrollTop } from '../layout.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';
import { PracticeLoader } from './practice.js';
import { ReviewLoader } from './review.js';
import { sitDown } from './sit-down.js';

const HELP = {
  text: [
    {
      text: 'Every game is saved after each move. Open one to review it, go on with it, play its dice again or delete it.',
    },
  ],
};

function rowText(cells: readonly string[], { size, textWidth }: Layout): string {
  const [when = '', ...rest] = cells;
  const width = textWidth - 6;
  if (size === 'compact') return fit(tableRow([when.replace(/^\d+-| .*/g, ''), ...rest], [5, 12, 10], ''), width);
  const notes = size === 'roomy' ? 28 : 17;
  return fit(tableRow(cells, [16, 12, 10, width - 46 - notes, notes], ''), width);
}

function details(saved: SavedGame, { textWidth }: Layout): Rich[] {
  const { game, record } = saved;
  const about = [game.words.variant(record), diceText(record), ...(record.coached ? ['coached'] : []), record.id].join(
    ' · ',
  );
  const lines = [scoresText(saved), toned('muted', shareLine(saved) ?? about)];
  return lines.flatMap((line) => wrap(line, textWidth));
}

export function HistoryLoader(): ReactNode {
  const { club } = useHost();
  return (
    <Loading title="History" label="Reading games" task={() => loadHistory(club)}>
      {(games) => <HistoryScreen loaded={games} />}
    </Loading>
  );
}

function HistoryScreen({ loaded }: { readonly loaded: readonly SavedGame[] }): ReactNode {
  const host = useHost();
  const { club, layout } = host;
  const [games, setGames] = useState(loaded);
  const [wanted, moveTo] = useState(0);
  const popup = usePopup();
  const focus = Math.min(wanted, games.length - 1);
  const saved = games[focus];
  if (!saved) return <PageScreen title="History" report={[{ text: NO_GAMES }]} help={HELP} />;
  const { game, record, summary } = saved;

  function remove(): void {
    try {
      deleteGame(club, record);
      // The line left in the shell must not offer to resume it.
      if (host.backstage.session?.match.record.id === record.id) host.backstage.session = undefined;
      setGames(games.toSpliced(focus, 1));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      club.warn(error.message);
    }
  }

  const confirmDelete = (): void =>
    popup.open({
      title: 'Delete this game for good?',
      buttons: [
        { label: 'Keep it', shortcut: ['n', 'keep'], press: () => {} },
        { label: 'Delete it', shortcut: ['y', 'delete'], press: remove },
      ],
    });
  const review = (): void => host.open(<ReviewLoader saved={saved} />);
  const practise: Button = { label: 'Practise my mistakes', press: () => host.open(<PracticeLoader saved={saved} />) };
  const actions: Button[] = [
    summary.over
      ? { label: 'Review', press: review }
      : { label: 'Continue', press: () => sitDown(host, () => asStoredNow(club, record)) },
    ...(summary.over ? [practise] : []),
    ...(record.dice.kind === 'real' || !summary.over
      ? []
      : [{ label: 'Same dice again', press: () => sitDown(host, () => rematch(game, record, 'same')) }]),
    { label: 'Delete', press: confirmDelete },
  ];

  const rows = layout.height - 5;
  const top = scrollTop(focus, games.length, rows);
  const cellsOf = (each: SavedGame): string[] => [
    whenText(each),
    each.game.title,
    outcomeText(each),
    layout.size === 'roomy' ? scoresText(each) : shortScores(each),
    marksText(each),
  ];
  const lines = games.slice(top, top + rows).map((each) => buttonFace(rowText(cellsOf(each), layout), each === saved));
  const heads = rowText([layout.size === 'compact' ? 'Day' : 'Played', 'Game', 'Result', 'Scores', 'Notes'], layout);
  return (
    <Screen
      title="History"
      captions={[`${focus + 1} of ${counted(games.length, 'game')}`]}
      help={HELP}
      overlay={popup.overlay}
      bindings={
        popup.bindings ?? [
          upAndDown({ at: focus, count: games.length, meaning: 'choose', page: rows, moveTo }),
          { keys: ['enter'], help: ['enter', 'open'], run: () => popup.open({ title: game.title, buttons: actions }) },
          { keys: ['r'], help: ['r', 'review'], minor: true, enabled: summary.over, run: review },
          { keys: ['d', 'delete'], help: ['d', 'delete'], minor: true, run: confirmDelete },
        ]
      }
    >
      <Lines marginX={layout.inset} lines={[toned('muted', `   ${heads}`)]} />
      <Box marginX={layout.inset} height={rows} flexShrink={0} justifyContent="space-between">
        <Lines width={layout.textWidth - 2} lines={lines} />
        <Scrollbar top={top} rows={rows} count={games.length} />
      </Box>
      <Lines marginX={layout.inset} marginTop={1} lines={details(saved, layout)} />
    </Screen>
  );
}
