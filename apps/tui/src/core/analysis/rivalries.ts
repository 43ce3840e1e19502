import { groupedBy, sumOf } from '../lists.js';
import { personAt, seatsOfPeople } from '../records/people.js';
import type { Settings } from '../settings/settings.js';
import { nameKey } from '../settings/setup.js';
import type { Seated } from './counted-games.js';

export interface Rivalry {
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

function rivalriesIn({ record, summary: { winners }, seat }: Seated, settings: Settings): Rivalry[] {
  const lead = (other: number): number => Number(winners.includes(seat)) - Number(winners.includes(other));
  return seatsOfPeople(record)
    .filter((other) => other !== seat)
    .map((other) => ({
      name: personAt(record, other, settings),
      played: 1,
      won: Number(lead(other) > 0),
      lost: Number(lead(other) < 0),
    }));
}

/** The record against each other person, the most met first. */
export function rivalriesOf(games: readonly Seated[], settings: Settings): Rivalry[] {
  const meetings = games.flatMap((seated) => rivalriesIn(seated, settings));
  return groupedBy(meetings, ({ name }) => nameKey(name))
    .map((against) => ({
      name: (against.at(-1) ?? against[0]).name,
      played: against.length,
      won: sumOf(against, ({ won }) => won),
      lost: sumOf(against, ({ lost }) => lost),
    }))
    .sort((left, right) => right.played - left.played);
}
