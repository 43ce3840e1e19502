import { daysAfter, minutesUntilTomorrow, streakUpTo, today } from '../core/days.js';
import { type DailyServices, playedDays } from '../core/learn/played-days.js';
import { dailiesOnOffer, firstAttempt } from '../core/play/daily.js';
import { clockText } from '../text/dates.js';
import { capitalised, counted } from '../text/phrases.js';

export const streakText = (days: number): string => `${counted(days, 'day')} running`;

/** For the menu: how today stands, the fullest wording first. */
export function todayInBrief(services: DailyServices, date: string): string[] {
  const states = dailiesOnOffer(services.games).map((daily) => {
    const first = firstAttempt(services.archive, daily, date);
    return `${daily.label.toLowerCase()} ${first ? (first.summary.over ? 'played' : 'begun') : 'waiting'}`;
  });
  const streak = streakUpTo(date, playedDays(services));
  if (streak === 0 && states.every((state) => state.endsWith('waiting')))
    return ["The day's dice, the same for everyone"];
  const said = capitalised(states.join(', '));
  return streak > 0 ? [`${said} · ${streakText(streak)}`, streakText(streak)] : [said];
}

export function nextDayText(): string {
  const minutes = minutesUntilTomorrow();
  const span = `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
  return `New dice at ${clockText(new Date(daysAfter(today(), 1)))} your time, in ${span}.`;
}
