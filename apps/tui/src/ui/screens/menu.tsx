import { Text } from 'ink';
import { type ReactNode, use, useMemo, useState } from 'react';
import type { Game } from '../../core/contract/game.js';
import { dailyRecord, firstAttempt } from '../../core/play/daily.js';
import { createSetup } from '../../core/play/setup.js';
import { asStoredNow, gameToContinue } from '../../core/records/history.js';
import type { Services } from '../../core/services.js';
import { rulesReport } from '../../reports/game.js';
import { outcomeText, progressText } from '../../reports/history.js';
import { fit, widthOf } from '../../text/cells.js';
import { BANNER_HEIGHTS, drawBanner } from '../art/banner.js';
import { Choice } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Toned } from '../components/text.js';
import { ActiveContext, useLayout, useServices } from '../context.js';
import type { Button } from '../input/buttons.js';
import { upAndDown } from '../input/movement.js';
import { scrollTop } from '../layout.js';
import { useNavigation } from '../navigation.js';
import { useStartGame } from './start-game.js';
import { useToday } from './use-today.js';

interface Item extends Button {
  readonly about: string;
  /** Whether a roomy menu leaves a line free above it. */
  readonly opensGroup?: boolean;
}

function dailyAbout(services: Services, game: Game, date: string): string {
  const first = firstAttempt(services, game, date);
  if (!first) return "Today's dice, the same for everyone";
  return first.summary.over ? `Today you ${outcomeText(first)}. The rest is practice` : "Go on with today's game";
}

function useItems(games: readonly Game[]): Item[] {
  const services = useServices();
  const { open, quit } = useNavigation();
  const startGame = useStartGame();
  const isActive = use(ActiveContext);
  const [date, dayHasChanged] = useToday();
  // The saved games are looked at once each time the menu comes to the front.
  const { unfinished, dailies } = useMemo(
    () =>
      isActive
        ? { unfinished: gameToContinue(services), dailies: games.map((game) => dailyAbout(services, game, date)) }
        : {},
    [isActive, services, games, date],
  );
  return [
    ...(unfinished
      ? [
          {
            label: 'Continue',
            about: progressText(unfinished),
            press: () => startGame(() => asStoredNow(services, unfinished.record)),
          },
        ]
      : []),
    ...games.map((game) => ({ label: game.title, about: game.blurb, press: () => open({ screen: 'setup', game }) })),
    ...games.map((game, index) => ({
      label: `Daily ${game.title}`,
      about: dailies?.[index] ?? '',
      opensGroup: index === 0,
      // A row that spoke of yesterday must not start the attempt that counts.
      press: () => dayHasChanged() || startGame(() => dailyRecord(services, game, services.settings.get().name, date)),
    })),
    {
      label: 'History',
      about: 'Past games: was it you or the dice?',
      opensGroup: true,
      press: () => open({ screen: 'history' }),
    },
    { label: 'Statistics', about: 'Your results against perfect play', press: () => open({ screen: 'statistics' }) },
    { label: 'Settings', about: 'Name, coach, speed and display', press: () => open({ screen: 'settings' }) },
    { label: 'Quit', about: 'Every game is saved as you play', press: quit },
  ];
}

export function MenuScreen({ games }: { readonly games: readonly Game[] }): ReactNode {
  const { size, height, textWidth } = useLayout();
  const items = useItems(games);
  const [label, setLabel] = useState<string>();
  const focus = Math.max(
    0,
    items.findIndex((item) => item.label === label),
  );
  const isCompact = size === 'compact';
  const column = Math.max(...items.map((item) => item.label.length));
  const gap = isCompact ? 0 : size === 'roomy' ? 2 : 1;
  const room = height - BANNER_HEIGHTS[size] - gap - Number(isCompact);
  const spaced = items.flatMap((item) => (item.opensGroup ? [undefined, item] : [item]));
  const rows = isCompact || spaced.length > room ? items : spaced;
  const width = column + 4 + (isCompact ? 0 : 2 + Math.max(...items.map(({ about }) => widthOf(about))));

  function row(item: Item | undefined): ReactNode {
    const isFocused = item === items[focus];
    if (!item) return <Text> </Text>;
    return (
      <Text wrap="truncate">
        <Choice label={fit(item.label, column)} isFocused={isFocused} />
        {!isCompact && <Toned tone={isFocused ? 'plain' : 'muted'}>{`  ${item.about}`}</Toned>}
      </Text>
    );
  }

  const help = { text: games.flatMap((game) => [{ heading: game.title }, ...rulesReport(game, createSetup(game))]) };
  return (
    <Screen
      title=""
      captions={['two dice games']}
      help={help}
      bindings={[
        upAndDown({
          at: focus,
          count: items.length,
          meaning: 'choose',
          wraps: true,
          moveTo: (index) => setLabel(items[index]?.label),
        }),
        { keys: ['enter', ' '], help: ['enter', 'open'], run: () => items[focus]?.press() },
        { keys: ['escape'], run: () => {} },
      ]}
    >
      <CanvasBox height={BANNER_HEIGHTS[size]} draw={(canvas) => drawBanner(canvas, size)} />
      <ScrollList
        count={rows.length}
        rows={room}
        top={scrollTop(focus, rows.length, room)}
        width={Math.min(textWidth, width + (rows.length > room ? 2 : 0))}
        alignSelf="center"
        marginTop={gap}
      >
        {(index) => row(rows[index])}
      </ScrollList>
      {isCompact && <Toned tone="muted">{items[focus]?.about ?? ''}</Toned>}
    </Screen>
  );
}
