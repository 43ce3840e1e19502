import { countStreak, today } from '../core/days.js';
import { type DailyServices, makePlayedDayTest } from '../core/learn/played-days.js';
import { identifyDaily, listAllDailies, wasFinished } from '../core/play/daily.js';
import type { SavedGame } from '../core/records/summary.js';
import { counted } from '../text/phrases.js';

/** What would go with a game if it were deleted. Undefined if nothing would. */
export function warnOfDeleting(services: DailyServices, { game, record, summary }: SavedGame): string | undefined {
  const { games, archive, progress } = services;
  if (!record.daily?.counts || !summary.over) return undefined;
  const { date } = record.daily;
  const own = identifyDaily(game, record);
  const others = listAllDailies(games).filter(({ name }) => name !== own?.name);
  if (progress.hasDaily(date) || others.some((daily) => wasFinished(archive, daily, date))) return undefined;

  const wasPlayed = makePlayedDayTest(services);
  const before = countStreak(today(), wasPlayed);
  const after = countStreak(today(), (day) => day !== date && wasPlayed(day));
  if (after === before) return 'That day will no longer show as played.';
  return `Your streak will fall from ${counted(before, 'day')} to ${after}.`;
}
