// Whoever has seen a seed's dice knows them, so only their first game with it counts.
import type { Settings } from '../settings/settings.js';
import { nameKey } from '../settings/setup.js';
import { identifyPerson, listPeopleSeats } from './people.js';
import type { SavedGame } from './summary.js';
import { sortNewestFirst } from './time-order.js';

/** The dice that people have met so far, each as the game, the seed and the person. */
interface Seen {
  readonly finished: Set<string>;
  /** Outside a daily game, whether finished or not. Even a few rolls give that day's attempt an unfair start. */
  readonly rehearsed: Set<string>;
}

/** Gives the seats for which a game is practice, and notes its dice as seen. */
function takeNote(seen: Seen, { record, summary }: SavedGame, settings: Settings): number[] {
  const { game, dice, daily } = record;
  if (daily?.counts === false) return listPeopleSeats(record);
  if (dice.kind !== 'seeded') return [];
  const practiceSeats: number[] = [];
  for (const seat of listPeopleSeats(record)) {
    const key = JSON.stringify([game, dice.seed, nameKey(identifyPerson(record, seat, settings))]);
    const isReplay = summary.over && seen.finished.has(key);
    const isRehearsed = daily !== undefined && seen.rehearsed.has(key);
    if (isReplay || isRehearsed) practiceSeats.push(seat);
    if (summary.over) seen.finished.add(key);
    if (daily === undefined) seen.rehearsed.add(key);
  }
  return practiceSeats;
}

/** The games in the order in which they were started, with `practiceSeats` on those that have any. */
export function markPractice(games: readonly SavedGame[], settings: Settings): SavedGame[] {
  const oldestFirst = sortNewestFirst(games, ({ record }) => record.startedAt + record.updatedAt).reverse();
  const seen: Seen = { finished: new Set(), rehearsed: new Set() };
  return oldestFirst.map((saved) => {
    const practiceSeats = takeNote(seen, saved, settings);
    return practiceSeats.length > 0 ? { ...saved, practiceSeats } : saved;
  });
}
