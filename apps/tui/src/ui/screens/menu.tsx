import { Box, Text } from 'ink';
import { type ReactNode, use, useMemo, useState } from 'react';
import type { Game } from '../../core/contract/game.js';
import { asStoredNow, gameToContinue } from '../../core/records/history.js';
import { createSetup } from '../../core/settings/setup.js';
import { todayInBrief } from '../../reports/daily-brief.js';
import { rulesReport } from '../../reports/game.js';
import { progressText } from '../../reports/history.js';
import { fit, widthOf } from '../../text/cells.js';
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
import { drawBanner } from '../pictures/banner.js';
import { useStartGame } from './start-game.js';
import { useToday } from './use-today.js';

interface Item extends Button {
  /** A few words on it: the first of these that fits. */
  readonly about: string | readonly string[];
  /** Whether a menu with room leaves a line free above it. */
  readonly opensGroup?: boolean;
}

const WIDEST_ABOUT = 37;
const LOWEST_BANNER = 4;

function useItems(games: readonly Game[]): Item[] {
  const services = useServices();
  const { open, quit } = useNavigation();
  const startGame = useStartGame();
  const isActive = use(ActiveContext);
  const [date] = useToday();
  // The saved games are looked at once each time the menu comes to the front.
  const { unfinished, day = [] } = useMemo(
    () => (isActive ? { unfinished: gameToContinue(services.archive), day: todayInBrief(services, date) } : {}),
    [isActive, services, date],
  );
  return [
    ...(unfinished
      ? [
          {
            label: 'Continue',
            about: [progressText(unfinished), unfinished.game.title],
            press: () => startGame(() => asStoredNow(services.archive, unfinished.record)),
          },
        ]
      : []),
    ...games.map((game) => ({ label: game.title, about: game.blurb, press: () => open({ screen: 'setup', game }) })),
    { label: 'Today', about: day, opensGroup: true, press: () => open({ screen: 'today' }) },
    { label: 'Learn', about: 'Lessons, puzzles and the explorer', press: () => open({ screen: 'learn' }) },
    { label: 'History', about: 'Past games: was it you or the dice?', press: () => open({ screen: 'history' }) },
    { label: 'Statistics', about: 'Your level, and results against par', press: () => open({ screen: 'statistics' }) },
    { label: 'Settings', about: 'Name, coach, speed and display', press: () => open({ screen: 'settings' }) },
    { label: 'Quit', about: 'Every game is saved as you play', press: quit },
  ];
}

export function MenuScreen({ games }: { readonly games: readonly Game[] }): ReactNode {
  const { width: stageWidth, height, gap, textWidth } = useLayout();
  const items = useItems(games);
  const [label, setLabel] = useState<string>();
  const focus = Math.max(
    0,
    items.findIndex((item) => item.label === label),
  );
  const column = Math.max(...items.map((item) => item.label.length));
  const isNarrow = textWidth < column + 6 + WIDEST_ABOUT;
  const aboutRoom = isNarrow ? textWidth : Math.min(60, textWidth - column - 6);
  const aboutOf = (item: Item | undefined): string =>
    [item?.about ?? []].flat().find((text) => widthOf(text) <= aboutRoom) ?? '';
  const free = height - 2 * gap - Number(isNarrow);
  const spaced = items.flatMap((item) => (item.opensGroup ? [undefined, item] : [item]));
  const rows = free - spaced.length >= 7 ? spaced : items;
  const listRows = Math.min(rows.length, free - LOWEST_BANNER);
  const margin = Math.max(0, Math.floor((free - listRows - 12) / 7));
  const bannerHeight = free - listRows - 3 * margin;
  const listWidth =
    column +
    4 +
    (rows.length > listRows ? 2 : 0) +
    (isNarrow ? 0 : 2 + Math.max(...items.map((item) => widthOf(aboutOf(item)))));

  function openRow(item: Item | undefined): void {
    if (item) setLabel(item.label);
    item?.press();
  }

  function row(item: Item | undefined): ReactNode {
    const isFocused = item === items[focus];
    if (!item) return <Text> </Text>;
    return (
      <>
        <Choice label={fit(item.label, column)} isFocused={isFocused} />
        {!isNarrow && <Toned tone={isFocused ? 'plain' : 'muted'}>{`  ${aboutOf(item)}`}</Toned>}
      </>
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
        { keys: ['click:row'], run: ({ index = 0 }) => openRow(rows[index]) },
      ]}
    >
      <Box flexDirection="column" alignItems="center" marginTop={margin} flexShrink={0}>
        <CanvasBox
          width={Math.min(stageWidth, Math.max(78, bannerHeight * 7))}
          height={bannerHeight}
          draw={drawBanner}
        />
        <ScrollList
          isClickable
          count={rows.length}
          rows={listRows}
          top={scrollTop(focus, rows.length, listRows)}
          width={listWidth}
          marginTop={gap + margin}
        >
          {(index) => row(rows[index])}
        </ScrollList>
        {isNarrow && <Toned tone="muted">{aboutOf(items[focus])}</Toned>}
      </Box>
    </Screen>
  );
}
