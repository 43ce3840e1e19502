import { Box } from 'ink';
import type { ReactNode } from 'react';
import { use, useMemo, useState } from 'react';
import { dailyRecord, playedDays } from '../../core/play/daily.js';
import { daysAfter, streakUpTo } from '../../core/play/days.js';
import { entriesOn } from '../../reports/day.js';
import { canShare } from '../../reports/share.js';
import { nextDayText, streakText } from '../../reports/today.js';
import { fit, widthOf } from '../../text/cells.js';
import { dayText } from '../../text/dates.js';
import { columnWidths } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { drawCalendar } from '../art/calendar.js';
import { Choice } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Line, Lines } from '../components/text.js';
import { ActiveContext, useLayout, useServices } from '../context.js';
import type { Button } from '../input/buttons.js';
import { leftAndRight, upAndDown } from '../input/movement.js';
import { clamp } from '../layout.js';
import { useNavigation } from '../navigation.js';
import { useStartGame } from './start-game.js';
import { useToday } from './use-today.js';

const HELP = {
  text: [
    {
      text: 'Everyone gets the same dice each day. The first attempt counts, and any other is practice, as is a past day.',
    },
    { text: 'The round is five boxes for the lowest total. Par is what perfect play makes of the same dice.' },
    { text: 'A day with a mark is one on which you finished any daily, won or lost. Those make the streak.' },
  ],
  keys: [
    ['↑↓', 'Choose a daily'],
    ['←→', 'Go through the days; Page Up and Page Down go by four weeks, and End returns to today'],
    ['enter', 'Play it, or see its card'],
  ],
} as const;

// How far back the arrows go.
const DAYS_KEPT = 3650;

interface Row extends Button {
  readonly about: string;
  /** The fullest wording first. */
  readonly status: readonly string[];
  readonly isDone: boolean;
}

export function TodayScreen(): ReactNode {
  const [services, layout, isActive] = [useServices(), useLayout(), use(ActiveContext)];
  const { open } = useNavigation();
  const startGame = useStartGame();
  const [now, dayHasChanged] = useToday();
  const [daysBack, goBack] = useState(0);
  const [wanted, moveTo] = useState<number>();
  const date = daysAfter(now, -daysBack);
  // The saved games are looked at again each time this screen comes to the front.
  const wasPlayed = useMemo(() => playedDays(services), [services]);
  const streak = useMemo(() => (isActive ? streakUpTo(now, wasPlayed) : 0), [isActive, now, wasPlayed]);
  const entries = useMemo(() => (isActive ? entriesOn(services, date) : []), [isActive, services, date]);

  const rows: Row[] = entries.map(({ daily, finished, status }) => ({
    label: daily.label,
    about: daily.about,
    status,
    isDone: finished !== undefined,
    press() {
      if (finished && canShare(finished)) open({ screen: 'card', saved: finished });
      else startGame(() => dailyRecord(services, daily, services.settings.get().name, date), 'here');
    },
  }));
  const focus = clamp(wanted ?? rows.findIndex(({ isDone }) => !isDone), 0, rows.length - 1);
  function press(index: number): void {
    moveTo(undefined);
    // A row that spoke of yesterday must not start the attempt that counts.
    if (!dayHasChanged()) rows[index]?.press();
  }

  const { gap, inset } = layout;
  const width = Math.min(layout.width, Math.max(78, layout.height * 4));
  const textWidth = width - 2 * inset;
  const [labels = 0, abouts = 0] = columnWidths(rows.map(({ label, about }) => [label, about]));
  const aboutRoom = textWidth >= 70 ? abouts + 2 : 0;
  const statusOf = ({ status }: Row): string =>
    status.find((text) => widthOf(text) <= textWidth - labels - aboutRoom - 5) ?? '';
  const footer = wrap(toned('muted', nextDayText()), textWidth);
  const listRows = Math.max(3, rows.length);
  return (
    <Screen
      title={daysBack === 0 ? 'Today' : 'A past day'}
      captions={[dayText(date), streakText(streak)]}
      help={HELP}
      bindings={[
        {
          ...upAndDown({ at: focus, count: rows.length, meaning: 'choose', wraps: true, moveTo }),
          keys: ['up', 'down', 'wheelup', 'wheeldown'],
        },
        leftAndRight({
          at: DAYS_KEPT - daysBack,
          count: DAYS_KEPT + 1,
          meaning: 'day',
          page: 28,
          moveTo: (at) => goBack(DAYS_KEPT - at),
        }),
        { keys: ['enter'], help: ['enter', rows[focus]?.isDone ? 'open' : 'play'], run: () => press(focus) },
        { keys: ['click:row'], run: ({ index = focus }) => press(index) },
        { keys: ['click:day'], run: ({ index = 0 }) => goBack(index) },
      ]}
    >
      <Box width={width} alignSelf="center" flexDirection="column" flexShrink={0}>
        <CanvasBox
          height={layout.height - listRows - footer.length - 2 * gap}
          draw={(canvas) => drawCalendar(canvas, { today: now, chosen: date, streak, wasPlayed })}
        />
        <ScrollList
          isClickable
          marginX={inset}
          marginTop={gap}
          height={listRows}
          count={rows.length}
          rows={listRows}
          top={0}
        >
          {(index) => {
            const row = rows[index] as Row;
            return (
              <>
                <Choice label={fit(row.label, labels)} isFocused={index === focus} />
                <Line
                  text={[
                    toned('muted', ` ${aboutRoom ? fit(row.about, aboutRoom) : ''}`),
                    toned(row.isDone ? 'good' : 'plain', statusOf(row)),
                  ]}
                />
              </>
            );
          }}
        </ScrollList>
        <Lines marginX={inset} marginTop={gap} lines={footer} />
      </Box>
    </Screen>
  );
}
