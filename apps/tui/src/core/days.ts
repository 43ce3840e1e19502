// Days are UTC dates, such as 2026-12-25, so that everyone has the same one.
import { twoDigits } from '../text/dates.js';

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The day of an instant such as 2026-12-25T09:30:00Z. */
export const dayOf = (instant: string): string => instant.slice(0, 'YYYY-MM-DD'.length);

/** The month of a date, such as 2026-12. */
export const monthOf = (date: string): string => date.slice(0, 'YYYY-MM'.length);

export const today = (): string => dayOf(new Date().toISOString());

export function daysAfter(date: string, days: number): string {
  const day = new Date(Date.parse(date) + days * DAY_MS);
  return `${day.getUTCFullYear()}-${twoDigits(day.getUTCMonth() + 1)}-${twoDigits(day.getUTCDate())}`;
}

/** Whether the text is a day that exists. `Date` would take 2026-02-30 for 2 March, so the day is written out again. */
export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && daysAfter(text, 0) === text;

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  const fromSunday = new Date(date).getUTCDay();
  return fromSunday === 0 ? 6 : fromSunday - 1;
}

export const millisecondsUntilTomorrow = (): number => DAY_MS - (Date.now() % DAY_MS);

export const minutesUntilTomorrow = (): number => Math.ceil(millisecondsUntilTomorrow() / MINUTE_MS);

/** The days in a row up to this one. Until a day is over, not having played on it breaks nothing. */
export function countStreak(date: string, wasPlayed: (date: string) => boolean): number {
  let daysBefore = 0;
  while (wasPlayed(daysAfter(date, -(daysBefore + 1)))) daysBefore++;
  return wasPlayed(date) ? daysBefore + 1 : daysBefore;
}
