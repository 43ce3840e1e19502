import { YOU } from '../../text/phrases.js';
import type { Setup } from '../contract/game.js';
import type { Settings } from '../settings/settings.js';
import { isUsableName, nameKey, seatNamed } from '../settings/setup.js';
import type { Task } from '../task.js';
import type { Archive } from './archive.js';
import type { GameRecord } from './record.js';

/** Who sat in a seat, by the name that they go by now. The owner's games follow a change of name. */
export function personAt(
  { players, startedAt }: Pick<GameRecord, 'players' | 'startedAt'>,
  seat: number,
  { name: owner, formerNames }: Settings,
): string {
  const { name = '' } = players[seat] ?? {};
  const ownerThen = formerNames.find(({ until }) => startedAt < until)?.name ?? owner;
  const ownersSeat = [owner, ownerThen, YOU].map((each) => seatNamed(players, each)).find((found) => found >= 0);
  return seat === ownersSeat ? owner : name;
}

export const seatsOfPeople = ({ players }: Setup): number[] =>
  players.map(({ computer }, seat) => (computer ? -1 : seat)).filter((seat) => seat >= 0);

/** Everyone in these games, once each, in order of appearance. */
export function peopleAmong(records: readonly GameRecord[], settings: Settings): string[] {
  const byKey = new Map<string, string>();
  for (const record of records) {
    for (const name of seatsOfPeople(record).map((seat) => personAt(record, seat, settings)))
      if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
  }
  return [...byKey.values()];
}

/** The names for set-up to offer: the owner's, and then everyone else's, the last to play first. */
export function* loadKnownNames(archive: Archive, settings: Settings): Task<string[]> {
  const records: GameRecord[] = [];
  const count = archive.count();
  for (const { record } of archive.all()) yield records.push({ ...record, moves: [] }) / count;
  records.sort((left, right) => (left.updatedAt < right.updatedAt ? 1 : -1));
  const { name: owner } = settings;
  return [
    owner,
    ...peopleAmong(records, settings).filter((name) => nameKey(name) !== nameKey(owner) && isUsableName(name)),
  ];
}
