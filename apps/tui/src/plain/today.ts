import { loadReview } from '../core/analysis/load-review.js';
import { daysAfter, streakUpTo, today } from '../core/days.js';
import { playedDays } from '../core/learn/played-days.js';
import { dailyRecord } from '../core/play/daily.js';
import { Session } from '../core/play/session.js';
import type { Services } from '../core/services.js';
import { finish } from '../core/task.js';
import { nextDayText, streakText } from '../reports/daily-brief.js';
import { daysPlayedText, entriesOn, puzzleStatus } from '../reports/daily-entries.js';
import { canShare, shareLines } from '../reports/share.js';
import { dayText } from '../text/dates.js';
import { capitalised } from '../text/phrases.js';
import { quoted } from '../text/safe.js';
import { plainTyping } from '../text/typing.js';
import { actUntilBack } from './choose.js';
import { type Dialogue, isLeaving, isYes } from './dialogue.js';
import { playPlainly } from './play.js';

async function askForDay(io: Dialogue): Promise<string | undefined> {
  for (;;) {
    const typed = await io.ask(`Which day? (such as ${daysAfter(today(), -1)}, or back)`);
    if (isLeaving(typed)) return undefined;
    const date = plainTyping(typed);
    const isDate = /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && daysAfter(date, 0) === date;
    if (isDate && date <= today()) return date;
    io.reply(
      isDate ? 'That day has not come yet.' : `${quoted(typed)} is not a date. Type the year, the month and the day.`,
    );
  }
}

/** The day's games and the calendar. */
export function todayPlainly(services: Services, io: Dialogue): Promise<void> {
  let pastDay: string | undefined;
  return actUntilBack(io, () => {
    const [date, wasPlayed] = [pastDay ?? today(), playedDays(services)];
    io.reply(
      `${pastDay ? '' : 'Today, '}${dayText(date)}. ${capitalised(streakText(streakUpTo(today(), wasPlayed)))}. ${nextDayText()}`,
    );
    io.reply(daysPlayedText(date, wasPlayed));
    const games = entriesOn(services, date).map(({ daily, finished, status }) => ({
      label: `${[daily.label, daily.about].filter(Boolean).join(', ')}: ${status[0]}`,
      async run() {
        if (finished && canShare(finished)) {
          for (const line of shareLines(finish(loadReview(services.solverCache, finished)), 'words')) io.reply(line);
          if (!isYes(await io.ask('Same dice again, as practice? (y/n)'))) return;
        }
        const settings = services.settings.get();
        await playPlainly(
          new Session(services, dailyRecord(services.archive, daily, settings.name, date)),
          io,
          settings,
        );
      },
    }));
    return [
      ...games,
      {
        label: `Puzzle: ${puzzleStatus(services, date).status}`,
        run: async () => (await import('./learn.js')).dailyPuzzlePlainly(services, io, date),
      },
      { label: 'Another day', run: async () => (pastDay = await askForDay(io)) },
    ];
  });
}
