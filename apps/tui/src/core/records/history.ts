import { Failure } from '../errors.js';
import { today } from '../play/days.js';
import type { Services } from '../services.js';
import type { Task } from '../task.js';
import { facesThrown, type GameRecord } from './record.js';
import { distinctGames, isPartOf, withPracticeMarked } from './same-game.js';
import type { SavedGame } from './summary.js';

/** Every game once, the last played first. */
export function* loadHistory({ archive, settings }: Services): Task<SavedGame[]> {
  const games: SavedGame[] = [];
  const count = archive.count();
  for (const saved of archive.all()) {
    yield games.push(saved) / count;
  }
  return withPracticeMarked(distinctGames(games), settings.get()).sort(({ record: left }, { record: right }) =>
    left.updatedAt < right.updatedAt ? 1 : -1,
  );
}

/** The game that Continue offers. One whose script is used up would only run out again. */
export function gameToContinue({ archive }: Services): SavedGame | undefined {
  for (const saved of archive.unfinished()) {
    const { dice } = saved.record;
    if (dice.kind !== 'scripted' || dice.faces.length > facesThrown(saved.record).length + 1) return saved;
  }
  return undefined;
}

/** A game that has waited in a list may have moved on in another copy of Boxcars. */
export function asStoredNow({ archive }: Services, record: GameRecord): GameRecord {
  const stored = archive.find(record.id)?.record;
  return stored && isPartOf(record, stored) ? stored : record;
}

export function deleteGame({ archive }: Services, { record, copies = [] }: SavedGame): void {
  const { daily } = record;
  if (daily?.counts && daily.date === today())
    throw new Failure("Today's first attempt counts, so it stays until tomorrow.");
  for (const id of [record.id, ...copies]) archive.remove(id, record);
}
