import { type ReactNode, useState } from 'react';
import { Failure } from '../../core/errors.js';
import { shareLine } from '../../core/play/daily.js';
import { rematch } from '../../core/play/new-record.js';
import { asStoredNow, deleteGame, loadHistory } from '../../core/records/history.js';
import type { SavedGame } from '../../core/records/summary.js';
import { diceText } from '../../reports/game.js';
import { marksText, NO_GAMES, outcomeText, scoresText, shortScores, whenText } from '../../reports/history.js';
import { fit } from '../../text/cells.js';
import { counted } from '../../text/phrases.js';
import { tableRow } from '../../text/report.js';
import { type Rich, toned, wrap } from '../../text/rich.js';
import { Choice } from '../components/button.js';
import { usePopup } from '../components/popup.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Lines } from '../components/text.js';
import { useLayout, useServices } from '../context.js';
import type { Button } from '../input/buttons.js';
import { upAndDown } from '../input/movement.js';
import { type Layout, scrollTop } from '../layout.js';
import { useNavigation } from '../navigation.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';
import { useStartGame } from './start-game.js';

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
  const services = useServices();
  return (
    <Loading title="History" label="Reading games" task={() => loadHistory(services)}>
      {(games) => <HistoryScreen loaded={games} />}
    </Loading>
  );
}

function HistoryScreen({ loaded }: { readonly loaded: readonly SavedGame[] }): ReactNode {
  const [services, layout, startGame] = [useServices(), useLayout(), useStartGame()];
  const { open } = useNavigation();
  const [games, setGames] = useState(loaded);
  const [wanted, moveTo] = useState(0);
  const popup = usePopup();
  const focus = Math.min(wanted, games.length - 1);
  const saved = games[focus];
  if (!saved) return <PageScreen title="History" report={[{ text: NO_GAMES }]} help={HELP} />;
  const { game, record, summary } = saved;

  function remove(): void {
    try {
      if (saved) deleteGame(services, saved);
      setGames(games.toSpliced(focus, 1));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      services.warn(error.message);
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
  const review = (): void => open({ screen: 'review', saved });
  const practise: Button = { label: 'Practise my mistakes', press: () => open({ screen: 'practice', saved }) };
  const actions: Button[] = [
    summary.over
      ? { label: 'Review', press: review }
      : { label: 'Continue', press: () => startGame(() => asStoredNow(services, record)) },
    ...(summary.over ? [practise] : []),
    ...(record.dice.kind === 'real' || !summary.over
      ? []
      : [{ label: 'Same dice again', press: () => startGame(() => rematch(game, record, 'same')) }]),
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
      <ScrollList marginX={layout.inset} height={rows} count={games.length} rows={rows} top={top}>
        {(index) =>
          games[index] && <Choice label={rowText(cellsOf(games[index]), layout)} isFocused={index === focus} />
        }
      </ScrollList>
      <Lines marginX={layout.inset} marginTop={1} lines={details(saved, layout)} />
    </Screen>
  );
}
