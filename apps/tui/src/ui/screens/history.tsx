import { type ReactNode, useState } from 'react';
import { Failure } from '../../core/errors.js';
import { rematch } from '../../core/play/new-record.js';
import { asStoredNow, deleteGame, loadHistory } from '../../core/records/history.js';
import { seatsOfPeople } from '../../core/records/people.js';
import type { SavedGame } from '../../core/records/summary.js';
import { diceText } from '../../reports/game.js';
import {
  briefResult,
  findDayPlayed,
  listNotes,
  NO_GAMES,
  outcomeText,
  scoresText,
  titleOf,
} from '../../reports/history.js';
import { canShare } from '../../reports/share.js';
import { fit, widthOf } from '../../text/cells.js';
import { capitalised, counted } from '../../text/phrases.js';
import { fittingTable } from '../../text/report.js';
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

function details(saved: SavedGame, { textWidth, height }: Layout): Rich[] {
  const { game, record } = saved;
  const about = [game.words.variant(record), diceText(record), ...(record.coached ? ['coached'] : []), record.id].join(
    ' · ',
  );
  const [scores, notes] = [
    wrap(saved.summary.par ? capitalised(briefResult(saved)) : scoresText(saved), textWidth),
    wrap(toned('muted', about), textWidth),
  ];
  return scores.length + notes.length <= height / 2 ? [...scores, ...notes] : scores;
}

export function HistoryLoader(): ReactNode {
  const services = useServices();
  return (
    <Loading title="History" label="Reading games" task={() => loadHistory(services.archive, services.settings.get())}>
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

  function remove(doomed: SavedGame): void {
    try {
      deleteGame(services.archive, doomed);
      setGames(games.filter((each) => each !== doomed));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      services.warn(error.message);
    }
  }

  const confirmDelete = (doomed: SavedGame): void =>
    popup.open({
      title: 'Delete this game for good?',
      buttons: [
        { label: 'Keep it', shortcut: ['n', 'keep'], press: () => {} },
        { label: 'Delete it', shortcut: ['y', 'delete'], press: () => remove(doomed) },
      ],
    });

  function openGame(index: number): void {
    const chosen = games[index];
    if (!chosen) return;
    const { game, record, summary } = chosen;
    const again = { label: 'Same dice again', press: () => startGame(() => rematch(game, record, 'same')) };
    const actions: Button[] = summary.over
      ? [
          ...seatsOfPeople(record).map((seat, _, { length }) => ({
            label: length > 1 ? `Review: ${record.players[seat]?.name}` : 'Review',
            press: () => open({ screen: 'review', saved: chosen, seat }),
          })),
          ...(record.daily && canShare(chosen)
            ? [{ label: 'See the card', press: () => open({ screen: 'card', saved: chosen }) }]
            : []),
          record.dice.kind === 'real'
            ? { label: 'Play again', press: () => startGame(() => rematch(game, record, 'new')) }
            : again,
        ]
      : [{ label: 'Continue', press: () => startGame(() => asStoredNow(services.archive, record)) }];
    moveTo(index);
    popup.open({ title: game.title, buttons: [...actions, { label: 'Delete', press: () => confirmDelete(chosen) }] });
  }

  const about = details(saved, layout);
  const rows = layout.height - 2 - Math.max(3, about.length + layout.gap);
  const top = scrollTop(focus, games.length, rows);
  const width = layout.textWidth - 6;
  const cellsOf = (each: SavedGame, isWhole: boolean): string[] => [
    findDayPlayed(each),
    titleOf(each),
    outcomeText(each),
    isWhole ? scoresText(each) : '',
    listNotes(each).join(', '),
  ];
  const tableOf = (isWhole: boolean, spare: readonly number[]): string[] =>
    fittingTable(
      [
        [width >= 66 ? 'Played' : 'Day', 'Game', 'Result', 'Scores', 'Notes'],
        ...games.slice(top, top + rows).map((each) => cellsOf(each, isWhole)),
      ],
      'lllll',
      width,
      spare,
    );
  // A group's scores go with their names if there is room, and the lines under the list always have them.
  const whole = tableOf(true, []);
  const [heads, ...lines] = whole.every((line) => widthOf(line) <= width) ? whole : tableOf(false, [4, 0, 3, 2]);
  return (
    <Screen
      title="History"
      captions={[`${focus + 1} of ${counted(games.length, 'game')}`]}
      help={HELP}
      overlay={popup.overlay}
      bindings={
        popup.bindings ?? [
          upAndDown({ at: focus, count: games.length, meaning: 'choose', page: rows, moveTo }),
          { keys: ['enter'], help: ['enter', 'open'], run: () => openGame(focus) },
          { keys: ['click:row'], run: ({ index = focus }) => openGame(index) },
          {
            keys: ['r'],
            help: ['r', 'review'],
            minor: true,
            enabled: saved.summary.over,
            run: () => open({ screen: 'review', saved }),
          },
          { keys: ['d', 'delete'], help: ['d', 'delete'], minor: true, run: () => confirmDelete(saved) },
        ]
      }
    >
      <Lines marginX={layout.inset} lines={[toned('muted', `   ${heads}`)]} />
      <ScrollList isClickable marginX={layout.inset} height={rows} count={games.length} rows={rows} top={top}>
        {(index) => <Choice label={fit(lines[index - top] ?? '', width)} isFocused={index === focus} />}
      </ScrollList>
      <Lines marginX={layout.inset} marginTop={1} lines={about} />
    </Screen>
  );
}
