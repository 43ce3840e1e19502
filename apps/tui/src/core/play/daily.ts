import type { DailyOffer, Game } from '../contract/game.js';
import { today } from '../days.js';
import { Failure } from '../errors.js';
import type { Archive } from '../records/archive.js';
import type { GameRecord } from '../records/record.js';
import type { SavedGame } from '../records/summary.js';
import { createSetup } from '../settings/setup.js';
import { newRecord } from './new-record.js';

export interface DailyGame extends DailyOffer {
  readonly game: Game;
}

const underDefaults = (game: Game): DailyGame => ({ game, name: game.id, label: game.title, about: '', rules: {} });

/** One for each game. */
export const dailiesOnOffer = (games: readonly Game[]): DailyGame[] =>
  games.map((game) => ({ ...underDefaults(game), ...game.daily }));

/** Those, and then any game under its default rules that only the command line offers. */
export const allDailies = (games: readonly Game[]): DailyGame[] => [
  ...dailiesOnOffer(games),
  ...games.filter(({ id, daily }) => daily && daily.name !== id).map(underDefaults),
];

// The day's seed is also the ID of the first attempt, which is so found without reading the history.
const seedOf = ({ name }: DailyGame, date: string): string => `daily-${name}-${date}`;

/** Which daily game a record is of, if any. */
export function dailyPlayedIn(game: Game, { daily, dice }: GameRecord): DailyGame | undefined {
  return daily && allDailies([game]).find((each) => 'seed' in dice && dice.seed === seedOf(each, daily.date));
}

export function firstAttempt(archive: Archive, daily: DailyGame, date: string): SavedGame | undefined {
  try {
    return archive.find(seedOf(daily, date));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // The archive names the file when the day's game is saved, and keeps that game beside it.
    return undefined;
  }
}

/** A day's game: the first attempt, new or unfinished. After that, or once the day is past, it is practice. */
export function dailyRecord(archive: Archive, daily: DailyGame, name: string, date: string): GameRecord {
  const first = firstAttempt(archive, daily, date);
  if (first && !first.summary.over) return first.record;
  const [{ game, rules }, seed] = [daily, seedOf(daily, date)];
  const record = newRecord(game, createSetup(game, { people: [name], rules }), { kind: 'seeded', seed });
  const counts = !first && date === today();
  return { ...record, id: counts ? seed : record.id, daily: { date, counts } };
}

/** Whether a day's first attempt was finished. It reads no file, so a long streak does not slow the menu. */
export function wasFinished(archive: Archive, daily: DailyGame, date: string): boolean {
  return archive.hasFinished(seedOf(daily, date));
}
