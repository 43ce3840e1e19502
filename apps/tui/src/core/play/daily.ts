import { percent, points } from '../../text/phrases.js';
import type { Game } from '../contract/game.js';
import { Failure } from '../errors.js';
import type { GameRecord } from '../records/record.js';
import { ownScoreFirst, type SavedGame } from '../records/summary.js';
import type { Services } from '../services.js';
import { newRecord, rematch } from './new-record.js';
import { createSetup, firstPerson } from './setup.js';

export const today = (): string => new Date().toISOString().slice(0, 10);

// The first attempt has a fixed ID, so it is found without reading the history and cannot be started twice.
const firstAttemptId = (game: Game, date: string): string => `daily-${game.id}-${date}`;

export function firstAttempt(services: Services, game: Game, date: string): SavedGame | undefined {
  try {
    return services.archive.find(firstAttemptId(game, date));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // The archive names the file when the day's game is saved, and keeps that game beside it.
    return undefined;
  }
}

/** Today's game: the first attempt, new or unfinished, and after that a practice game on the same dice. */
export function dailyRecord(services: Services, game: Game, name: string, date = today()): GameRecord {
  const first = firstAttempt(services, game, date);
  if (first && !first.summary.over) return first.record;
  const id = firstAttemptId(game, date);
  const record = newRecord(game, createSetup(game, { people: [name] }), { kind: 'seeded', seed: id });
  const attempt = { ...record, id, daily: { date, counts: true } };
  return first ? rematch(game, attempt, 'same') : attempt;
}

/** A line to paste into a chat. It tells how the game went, and no face or tile. */
export function shareLine(saved: SavedGame): string | undefined {
  const { game, record, summary } = saved;
  if (!record.daily || !summary.over) return undefined;
  const seat = firstPerson(record);
  const scores = ownScoreFirst(saved);
  const won = summary.winners.includes(seat) ? 'won' : 'lost';
  const outcome = scores.length > 1 ? `${won} ${scores.join('-')}` : `${won}, score ${scores[0]}`;
  const { unit, cost = 0 } = summary.analyses?.[seat] ?? {};
  const play = cost === 0 ? 'perfect play' : `gave up ${unit === 'chance' ? percent(cost) : points(cost)}`;
  const notes = [outcome, unit && play, record.coached && 'coached', !record.daily.counts && 'practice'];
  return `Boxcars ${record.daily.date} ${game.title}: ${notes.filter(Boolean).join(', ')}`;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export const millisecondsUntilTomorrow = (): number => DAY_MS - (Date.now() % DAY_MS);
