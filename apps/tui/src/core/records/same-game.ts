import type { Settings } from '../settings/settings.js';
import { nameKey } from '../settings/setup.js';
import type { Archive, SaveResult } from './archive.js';
import { personAt, seatsOfPeople } from './people.js';
import type { GameRecord } from './record.js';
import type { SavedGame } from './summary.js';

/**
 * What all the files of one game have in common, whatever they are named: the table, the dice and the moment it began.
 * There is only one first attempt at a daily game, on however many machines it was begun.
 */
function originOf({ game, rules, players, dice, daily, startedAt }: GameRecord): string {
  return JSON.stringify([
    game,
    rules,
    players,
    'seed' in dice ? dice.seed : dice.kind,
    daily?.counts ? 'daily' : startedAt,
  ]);
}

const movesLeadTo = (part: GameRecord, whole: GameRecord): boolean =>
  part.moves.length <= whole.moves.length && part.moves.every((move, index) => move === whole.moves[index]);

/** Whether a record is a copy of another, or of an earlier moment of it. */
export const isPartOf = (part: GameRecord, whole: GameRecord): boolean =>
  movesLeadTo(part, whole) && originOf(part) === originOf(whole);

/** Each game once, as its fullest record. Of equal copies the first is kept, and it is coached if any of them was. */
export function distinctGames(files: readonly SavedGame[]): SavedGame[] {
  const keyed = files.map((saved) => ({ saved, key: [originOf(saved.record), ...saved.record.moves, ''].join('\n') }));
  // In falling order of these keys, every part comes just after a record that it leads to.
  keyed.sort((left, right) => (left.key === right.key ? 0 : left.key < right.key ? 1 : -1));
  const games: SavedGame[] = [];
  for (const { saved } of keyed) {
    const whole = games.at(-1);
    if (!whole || !isPartOf(saved.record, whole.record)) games.push(saved);
    else {
      const record = { ...whole.record, coached: whole.record.coached || saved.record.coached };
      games[games.length - 1] = { ...whole, record, copies: [...(whole.copies ?? []), saved.record.id] };
    }
  }
  return games;
}

/** Whoever has seen a seed's dice knows them, so of one person's finished games with it, only the first started counts. */
export function withPracticeMarked(games: readonly SavedGame[], settings: Settings): SavedGame[] {
  const played = new Set<string>();
  const began = ({ record }: SavedGame): string => record.startedAt + record.updatedAt;
  return games
    .toSorted((left, right) => (began(left) < began(right) ? -1 : 1))
    .map((saved) => {
      const { record } = saved;
      const { game, dice, daily } = record;
      if (daily?.counts === false) return { ...saved, practiceSeats: seatsOfPeople(record) };
      if (!saved.summary.over || dice.kind !== 'seeded') return saved;
      const keyOf = (seat: number): string =>
        JSON.stringify([game, dice.seed, nameKey(personAt(record, seat, settings))]);
      const practiceSeats = seatsOfPeople(record).filter((seat) => played.has(keyOf(seat)));
      for (const seat of seatsOfPeople(record)) played.add(keyOf(seat));
      return practiceSeats.length > 0 ? { ...saved, practiceSeats } : saved;
    });
}

/** The IDs for a game whose own is taken by another. They are the same on every machine, so that such a copy is found again. */
export const spareId = (id: string, attempt: number): string => `${id.slice(0, 58)}-${attempt + 1}`;

/** Saves a game beside the one that has its ID, and as practice if that was a daily game's first attempt. */
export function saveBeside(
  archive: Archive,
  saved: SavedGame,
): { readonly record: GameRecord; readonly result: SaveResult } {
  const { id, daily } = saved.record;
  for (let attempt = 1; ; attempt++) {
    const record = { ...saved.record, id: spareId(id, attempt), ...(daily && { daily: { ...daily, counts: false } }) };
    const result = archive.save({ ...saved, record });
    if (result !== 'changed-elsewhere') return { record, result };
  }
}
