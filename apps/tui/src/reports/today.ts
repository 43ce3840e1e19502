import type { HistoryServices } from '../core/analysis/counted-games.js';
import type { Course } from '../core/learn/course.js';
import type { DailyServices } from '../core/learn/played-days.js';
import type { DailyGame } from '../core/play/daily.js';
import type { SavedGame } from '../core/records/summary.js';
import { type DayEntry, findPuzzleStatus, listDayEntries } from './daily-entries.js';
import type { Row } from './rows.js';
import { canShare } from './share.js';

export type TodayDestination =
  | { readonly place: 'game'; readonly daily: DailyGame }
  | { readonly place: 'result'; readonly daily: DailyGame; readonly saved: SavedGame }
  | { readonly place: 'puzzle'; readonly course: Course };

export type TodayRow = Row<TodayDestination>;

function makeGameRow({ daily, finished, status }: DayEntry): TodayRow {
  const hasResult = finished !== undefined && canShare(finished);
  return {
    label: daily.label,
    about: daily.about,
    status,
    isDone: finished !== undefined,
    leadsTo: hasResult ? { place: 'result', daily, saved: finished } : { place: 'game', daily },
  };
}

/** A day's games, and then its puzzle, which comes from the first course. */
export function listTodayRows(
  services: DailyServices & HistoryServices,
  courses: readonly Course[],
  date: string,
): TodayRow[] {
  const rows = listDayEntries(services, date).map(makeGameRow);
  const [course] = courses;
  if (course) {
    const { status, isDone } = findPuzzleStatus(services, date);
    const about = course.game.title;
    rows.push({ label: 'Puzzle', about, status: [status], isDone, leadsTo: { place: 'puzzle', course } });
  }
  return rows;
}
