import { type ReactNode, use, useMemo, useState } from 'react';
import { dailyRecord, firstAttempt, today } from '../../match/daily.js';
import type { Game } from '../../match/game.js';
import { asStoredNow, gameToContinue } from '../../match/history.js';
import { createSetup } from '../../match/setup.js';
import { rulesReport } from '../../reports/game.js';
import { outcomeText, progressText } from '../../reports/history.js';
import { fit } from '../../text/cells.js';
import { type Rich, richWidth, toned } from '../../text/rich.js';
import { BANNER_HEIGHTS, drawBanner } from '../art/banner.js';
import { Lines } from '../components/lines.js';
import { Screen } from '../components/screen.js';
import { ActiveContext, type Host, useHost } from '../host.js';
import { type Button, buttonFace } from '../input/buttons.js';
import { upAndDown } from '../input/movement.js';
import { Surface } from '../paint/surface.js';
import { HistoryLoader } from './history.js';
import { SettingsScreen } from './settings.js';
import { SetupScreen } from './setup.js';
import { sitDown } from './sit-down.js';
import { StatisticsScreen } from './statistics.js';

interface Item extends Button {
  readonly about: string;
  /** Whether a roomy menu leaves a line free above it. */
  readonly opensGroup?: boolean;
}

function dailyAbout(host: Host, game: Game): string {
  const first = firstAttempt(host.club, game, today());
  if (!first) return "Today's dice, the same for everyone";
  return first.summary.over ? `Today you ${outcomeText(first)}. The rest is practice` : "Go on with today's game";
}

function itemsFor(host: Host, games: readonly Game[]): Item[] {
  const { club, open } = host;
  const unfinished = gameToContinue(club);
  return [
    ...(unfinished
      ? [
          {
            label: 'Continue',
            about: progressText(unfinished),
            press: () => sitDown(host, () => asStoredNow(club, unfinished.record)),
          },
        ]
      : []),
    ...games.map((game) => ({ label: game.title, about: game.blurb, press: () => open(<SetupScreen game={game} />) })),
    ...games.map((game, index) => ({
      label: `Daily ${game.title}`,
      about: dailyAbout(host, game),
      opensGroup: index === 0,
      press: () => sitDown(host, () => dailyRecord(club, game, club.settings.get().name)),
    })),
    {
      label: 'History',
      about: 'Past games: was it you or the dice?',
      opensGroup: true,
      press: () => open(<HistoryLoader />),
    },
    { label: 'Statistics', about: 'Your results against perfect play', press: () => open(<StatisticsScreen />) },
    { label: 'Settings', about: 'Name, coach, speed and display', press: () => open(<SettingsScreen />) },
    { label: 'Quit', about: 'Every game is saved as you play', press: host.quit },
  ];
}

export function MenuScreen(): ReactNode {
  const host = useHost();
  const isActive = use(ActiveContext);
  const { size, textWidth } = host.layout;
  const games = host.club.games.filter(host.tableFor);
  // The saved games are looked at once each time the menu comes to the front.
  const items = useMemo(() => (isActive ? itemsFor(host, games) : []), [isActive]);
  const [label, setLabel] = useState<string>();
  const focus = Math.max(
    0,
    items.findIndex((item) => item.label === label),
  );
  const column = Math.max(...items.map((item) => item.label.length));
  const isCompact = size === 'compact';

  const lines = items.flatMap<Rich>((item, index) => [
    ...(item.opensGroup && !isCompact ? [''] : []),
    [
      buttonFace(fit(item.label, column), index === focus),
      isCompact ? '' : toned(index === focus ? 'plain' : 'muted', `  ${item.about}`),
    ],
  ]);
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
      <Surface height={BANNER_HEIGHTS[size]} draw={(canvas) => drawBanner(canvas, size)} />
      <Lines
        lines={lines}
        width={Math.min(textWidth, Math.max(...lines.map(richWidth)))}
        alignSelf="center"
        marginTop={isCompact ? 0 : size === 'roomy' ? 2 : 1}
      />
      {isCompact && <Lines lines={[toned('muted', items[focus]?.about ?? '')]} />}
    </Screen>
  );
}
