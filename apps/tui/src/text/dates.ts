// Dates in words. Loading the platform's own date formats would take longer than drawing the menu.

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** In the player's own time zone. */
export const clockText = (time: Date): string => `${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;

/** Takes apart a date such as 2026-12-25. */
export function splitDate(date: string): { readonly year: string; readonly month: number; readonly day: number } {
  const [year = '', month, day] = date.split('-');
  return { year, month: Number(month), day: Number(day) };
}

export const monthName = (date: string): string => MONTHS[splitDate(date).month - 1] ?? '';

/** "December 2026". */
export const monthText = (date: string): string => `${monthName(date)} ${splitDate(date).year}`;

/** "25 December". */
export const dayText = (date: string): string => `${splitDate(date).day} ${monthName(date)}`;

/** "25 Dec". */
export const shortDayText = (date: string): string => `${splitDate(date).day} ${monthName(date).slice(0, 3)}`;
