import type { DailyOffer, Game } from '../contract/game.js';
import { today } from '../days.js';
import { Failure } from '../errors.js';
import type { Archive } from '../records/archive.js';
import type { GameRecord } from '../records/record.js';
import { makeSpareId } from '../records/same-game.js';
import type { SavedGame } from '../records/summary.js';
import { createSetup } from '../settings/setup.js';
import { newRecord } from './new-record.js';

export interface DailyGame extends DailyOffer {
  readonly game: Game;
}

/** A game's daily under its default rules. */
export function makeDefaultDaily(game: Game): DailyGame {
  return { game, name: game.id, label: game.title, about: '', rules: {} };
}

/** One for each game. */
export function listOfferedDailies(games: readonly Game[]): DailyGame[] {
  return games.map((game) => ({ ...makeDefaultDaily(game), ...game.daily }));
}

/** Those, and then any game under its default rules that only the command line offers. */
export function listAllDailies(games: readonly Game[]): DailyGame[] {
  const offeringOtherRules = games.filter(({ id, daily }) => daily && daily.name !== id);
  return [...listOfferedDailies(games), ...offeringOtherRules.map(makeDefaultDaily)];
}

// The day's seed is also the ID of the first attempt, which can then be found without reading the history.
const makeDailySeed = ({ name }: DailyGame, date: string): string => `daily-${name}-${date}`;

/** Which daily game a record is of, if any. */
export function identifyDaily(game: Game, { daily, dice }: GameRecord): DailyGame | undefined {
  if (!daily || dice.kind !== 'seeded') return undefined;
  return listAllDailies([game]).find((each) => dice.seed === makeDailySeed(each, daily.date));
}

/** Where a day's first attempt is kept, and the game there if it has been begun. */
interface Slot {
  readonly id: string;
  readonly saved: SavedGame | undefined;
}

// A folder that cannot be read at all would otherwise be searched for ever.
const MOST_DAMAGED_FILES = 9;

/** A damaged file is left as it is, and must not cost the day. So the attempt that counts takes the next free ID. */
function findSlot(archive: Archive, daily: DailyGame, date: string): Slot {
  const seed = makeDailySeed(daily, date);
  for (let attempt = 0; attempt <= MOST_DAMAGED_FILES; attempt++) {
    const id = attempt === 0 ? seed : makeSpareId(seed, attempt);
    try {
      const saved = archive.find(id);
      const holdsPractice = attempt > 0 && saved !== undefined && !saved.record.daily?.counts;
      if (!holdsPractice) return { id, saved };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  }
  return { id: seed, saved: undefined };
}

export function findFirstAttempt(archive: Archive, daily: DailyGame, date: string): SavedGame | undefined {
  return findSlot(archive, daily, date).saved;
}

/** The attempts that count on a day, as far as they are finished. */
export function listFinishedDailies(archive: Archive, games: readonly Game[], date: string): SavedGame[] {
  const attempts = listAllDailies(games).map((daily) => findFirstAttempt(archive, daily, date));
  return attempts.filter((saved) => saved !== undefined).filter(({ summary }) => summary.over);
}

/** A day's game: the first attempt, new or unfinished. After that, or once the day is past, it is practice. */
export function openDailyRecord(archive: Archive, daily: DailyGame, name: string, date: string): GameRecord {
  const { id, saved: first } = findSlot(archive, daily, date);
  if (first && !first.summary.over) return first.record;
  const setup = createSetup(daily.game, { people: [name], rules: daily.rules });
  const record = newRecord(daily.game, setup, { kind: 'seeded', seed: makeDailySeed(daily, date) });
  const counts = !first && date === today();
  return { ...record, id: counts ? id : record.id, daily: { date, counts } };
}

/** Whether a day's first attempt was finished. It seldom reads a file, so a long streak does not slow the menu. */
export function wasFinished(archive: Archive, daily: DailyGame, date: string): boolean {
  const id = makeDailySeed(daily, date);
  if (archive.hasFinished(id)) return true;
  if (!archive.has(id)) return false;
  return findFirstAttempt(archive, daily, date)?.summary.over ?? false;
}
