// Written out because loading the platform's date formats takes longer than a first frame.

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** In the player's own time zone. */
export const clockText = (time: Date): string => `${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;

export const monthName = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1] ?? '';

/** From a date such as 2026-12-25: "December 2026". */
export const monthText = (date: string): string => `${monthName(date)} ${date.slice(0, 4)}`;

/** "25 December". */
export const dayText = (date: string): string => `${Number(date.slice(8))} ${monthName(date)}`;

/** "25 Dec". */
export const shortDayText = (date: string): string => `${Number(date.slice(8))} ${monthName(date).slice(0, 3)}`;
