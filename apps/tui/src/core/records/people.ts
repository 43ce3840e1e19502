import { YOU } from '../../text/phrases.js';
import type { Setup } from '../contract/game.js';
import type { Settings } from '../settings/settings.js';
import { findSeatByName, isUsableName, nameKey } from '../settings/setup.js';
import type { Task } from '../task.js';
import type { Archive } from './archive.js';
import type { GameRecord } from './record.js';
import { sortNewestFirst } from './time-order.js';

/** Who played a game, and when. */
type Seating = Pick<GameRecord, 'players' | 'startedAt'>;

/** The owner sat under their present name, or the one that they had then, or with no name given. */
function findOwnersSeat({ players, startedAt }: Seating, { name, formerNames }: Settings): number | undefined {
  const nameThen = formerNames.find(({ until }) => startedAt < until)?.name ?? name;
  for (const candidate of [name, nameThen, YOU]) {
    const seat = findSeatByName(players, candidate);
    if (seat >= 0) return seat;
  }
  return undefined;
}

/** Who sat in a seat, by the name that they go by now. The owner's games follow a change of name. */
export function identifyPerson(seating: Seating, seat: number, settings: Settings): string {
  if (seat === findOwnersSeat(seating, settings)) return settings.name;
  return seating.players[seat]?.name ?? '';
}

export function listPeopleSeats({ players }: Pick<Setup, 'players'>): number[] {
  return [...players.keys()].filter((seat) => !players[seat]?.computer);
}

/** Whether two or more people play. The computer is no company. */
export const isInCompany = (setup: Pick<Setup, 'players'>): boolean => listPeopleSeats(setup).length > 1;

/** Everyone in these games, once each, in order of appearance. */
export function listPeople(seatings: readonly Seating[], settings: Settings): string[] {
  const byKey = new Map<string, string>();
  for (const seating of seatings) {
    for (const seat of listPeopleSeats(seating)) {
      const name = identifyPerson(seating, seat, settings);
      if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
    }
  }
  return [...byKey.values()];
}

/** The names for set-up to offer: the owner's, and then everyone else's, the last to play first. */
export function* loadKnownNames(archive: Archive, settings: Settings): Task<string[]> {
  const seatings: (Seating & Pick<GameRecord, 'updatedAt'>)[] = [];
  const count = archive.count();
  for (const { record } of archive.all()) {
    const { players, startedAt, updatedAt } = record;
    seatings.push({ players, startedAt, updatedAt });
    yield seatings.length / count;
  }
  const newestFirst = sortNewestFirst(seatings, ({ updatedAt }) => updatedAt);
  const everyone = listPeople(newestFirst, settings);
  const guests = everyone.filter((name) => nameKey(name) !== nameKey(settings.name) && isUsableName(name));
  return [settings.name, ...guests];
}
