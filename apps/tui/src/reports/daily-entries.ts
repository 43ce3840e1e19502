import type { HistoryServices } from '../core/analysis/counted-games.js';
import { analyseAndKeep } from '../core/analysis/load-review.js';
import { today } from '../core/days.js';
import type { DailyServices } from '../core/learn/played-days.js';
import { dailyAnswer, type ProgressServices } from '../core/learn/progress.js';
import { range } from '../core/lists.js';
import { allDailies, type DailyGame, dailiesOnOffer, firstAttempt } from '../core/play/daily.js';
import type { SavedGame } from '../core/records/summary.js';
import { finish } from '../core/task.js';
import { monthName, twoDigits } from '../text/dates.js';
import { listOf } from '../text/phrases.js';
import { briefResult } from './history.js';
import { shortResult } from './result.js';

/** One daily game on one day. */
export interface DayEntry {
  readonly daily: DailyGame;
  /** The attempt that counts, once it is over. */
  readonly finished: SavedGame | undefined;
  /** How it stands, the fullest wording first. */
  readonly status: readonly string[];
}

/** The games on offer, and any other daily game that was begun that day. */
export function entriesOn(services: DailyServices & HistoryServices, date: string): DayEntry[] {
  const offered = dailiesOnOffer(services.games).length;
  return allDailies(services.games).flatMap((daily, place): DayEntry | [] => {
    const first = firstAttempt(services.archive, daily, date);
    if (!first)
      return place < offered ? { daily, finished: undefined, status: [date === today() ? 'waiting' : 'practice'] } : [];
    if (!first.summary.over) return { daily, finished: undefined, status: ['begun'] };
    // The build has solved the default rules, so a daily game that the first release stored is analysed at once.
    const finished = finish(analyseAndKeep(services.archive, services.solverCache, first));
    const status = [briefResult(finished), shortResult(finished, finished.summary, finished.summary.par), 'played'];
    return { daily, finished, status };
  });
}

/** How a day's puzzle stands for the owner. */
export function puzzleStatus(
  services: ProgressServices,
  date: string,
): { readonly status: string; readonly isDone: boolean } {
  const first = dailyAnswer(services, services.settings.get().name, date);
  if (first) return { status: first.right ? 'solved' : 'missed', isDone: true };
  return { status: date === today() ? 'waiting' : 'practice', isDone: false };
}

/** The calendar in a sentence. */
export function daysPlayedText(date: string, wasPlayed: (date: string) => boolean): string {
  const days = range(1, Number(date.slice(8))).filter((day) => wasPlayed(date.slice(0, 8) + twoDigits(day)));
  return days.length > 0
    ? `You played on ${listOf(days)} ${monthName(date)}.`
    : `No day in ${monthName(date)} is played yet.`;
}
