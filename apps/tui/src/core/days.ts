// Days are UTC dates, such as 2026-12-25, so that everyone has the same one.
import { twoDigits } from '../text/dates.js';

const DAY_MS = 24 * 60 * 60 * 1000;

export const dayOf = (instant: string): string => instant.slice(0, 10);

export const today = (): string => dayOf(new Date().toISOString());

export function daysAfter(date: string, days: number): string {
  const day = new Date(Date.parse(date) + days * DAY_MS);
  return `${day.getUTCFullYear()}-${twoDigits(day.getUTCMonth() + 1)}-${twoDigits(day.getUTCDate())}`;
}

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** From 0 for Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const millisecondsUntilTomorrow = (): number => DAY_MS - (Date.now() % DAY_MS);

export const minutesUntilTomorrow = (): number => Math.ceil(millisecondsUntilTomorrow() / 60_000);

/** The days in a row up to this one. Until a day is over, not having played on it breaks nothing. */
export function streakUpTo(date: string, wasPlayed: (date: string) => boolean): number {
  let before = 0;
  while (wasPlayed(daysAfter(date, -1 - before))) before++;
  return before + Number(wasPlayed(date));
}
