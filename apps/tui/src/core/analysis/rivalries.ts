import { identifyPerson, listPeopleSeats } from '../records/people.js';
import type { Settings } from '../settings/settings.js';
import { nameKey } from '../settings/setup.js';
import type { Seated } from './counted-games.js';

/** The games with one other person, and in how many one of the two won and the other did not. */
export interface Rivalry {
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

/** The record against each other person, under the latest spelling of their name, the most met first. */
export function countRivalries(games: readonly Seated[], settings: Settings): Rivalry[] {
  const byPerson = new Map<string, Rivalry>();
  for (const { record, summary, seat } of games) {
    const hasWon = summary.winners.includes(seat);
    for (const rival of listPeopleSeats(record)) {
      if (rival === seat) continue;
      const name = identifyPerson(record, rival, settings);
      const rivalHasWon = summary.winners.includes(rival);
      const before = byPerson.get(nameKey(name)) ?? { played: 0, won: 0, lost: 0 };
      byPerson.set(nameKey(name), {
        name,
        played: before.played + 1,
        won: hasWon && !rivalHasWon ? before.won + 1 : before.won,
        lost: rivalHasWon && !hasWon ? before.lost + 1 : before.lost,
      });
    }
  }
  return [...byPerson.values()].sort((left, right) => right.played - left.played);
}
