import { today } from '../days.js';
import { Failure } from '../errors.js';
import type { Settings } from '../settings/settings.js';
import type { Task } from '../task.js';
import type { Archive } from './archive.js';
import { facesThrown, type GameRecord } from './record.js';
import { distinctGames, isPartOf, withPracticeMarked } from './same-game.js';
import type { SavedGame } from './summary.js';

/** Every game once, the last played first. */
export function* loadHistory(archive: Archive, settings: Settings): Task<SavedGame[]> {
  const games: SavedGame[] = [];
  const count = archive.count();
  for (const saved of archive.all()) {
    yield games.push(saved) / count;
  }
  return withPracticeMarked(distinctGames(games), settings).sort(({ record: left }, { record: right }) =>
    left.updatedAt < right.updatedAt ? 1 : -1,
  );
}

/** The game that Continue offers. One whose script is used up would only run out again. */
export function gameToContinue(archive: Archive): SavedGame | undefined {
  for (const saved of archive.unfinished()) {
    const { dice } = saved.record;
    if (dice.kind !== 'scripted' || dice.faces.length > facesThrown(saved.record).length + 1) return saved;
  }
  return undefined;
}

/** A game that has waited in a list may have moved on in another copy of Boxcars. */
export function asStoredNow(archive: Archive, record: GameRecord): GameRecord {
  const stored = archive.find(record.id)?.record;
  return stored && isPartOf(record, stored) ? stored : record;
}

export function deleteGame(archive: Archive, { record, copies = [] }: SavedGame): void {
  const { daily } = record;
  if (daily?.counts && daily.date === today())
    throw new Failure("Today's first attempt counts, so it stays until tomorrow.");
  for (const id of [record.id, ...copies]) archive.remove(id, record);
}
