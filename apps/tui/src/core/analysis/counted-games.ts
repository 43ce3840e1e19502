import type { SolverCache } from '../contract/coach.js';
import { Failure } from '../errors.js';
import { groupedBy } from '../lists.js';
import type { Archive } from '../records/archive.js';
import { loadHistory } from '../records/history.js';
import { peopleAmong, personAt, seatsOfPeople } from '../records/people.js';
import type { GameRecord } from '../records/record.js';
import type { Analysis, SavedGame } from '../records/summary.js';
import type { Settings, SettingsStore } from '../settings/settings.js';
import { nameKey, peopleIn } from '../settings/setup.js';
import type { Task } from '../task.js';
import { analysed } from './load-review.js';

/** What it takes to read every game and analyse those that need it. */
export interface HistoryServices {
  readonly archive: Archive;
  readonly settings: SettingsStore;
  readonly solverCache: SolverCache;
  warn(message: string): void;
}

/** A game from one person's seat. */
export interface Seated extends SavedGame {
  readonly seat: number;
}

export const analysisOf = ({ summary, seat }: Seated): Analysis | undefined => summary.analyses?.[seat] ?? undefined;

function* analysedOrNamed(services: HistoryServices, saved: SavedGame): Task<SavedGame | undefined> {
  try {
    return yield* analysed(services.archive, services.solverCache, saved);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    services.warn(`${saved.record.id} ${error.message}. It is not counted.`);
    return undefined;
  }
}

/** The finished games that are wanted, oldest first, each with its analyses. */
export function* loadAnalysed(services: HistoryServices, isWanted: (saved: SavedGame) => boolean): Task<SavedGame[]> {
  const finished = (yield* loadHistory(services.archive, services.settings.get())).filter(
    (saved) => saved.summary.over && isWanted(saved),
  );
  const games: SavedGame[] = [];
  for (const [index, listed] of finished.reverse().entries()) {
    const saved = listed.summary.analyses ? listed : yield* analysedOrNamed(services, listed);
    if (saved !== listed) yield index / finished.length;
    if (saved) games.push({ ...saved, practiceSeats: listed.practiceSeats });
  }
  return games;
}

/** The games that can count. Scripted dice prove nothing. */
export const loadCountable = (services: HistoryServices): Task<SavedGame[]> =>
  loadAnalysed(
    services,
    ({ record, practiceSeats }) => record.dice.kind !== 'scripted' && practiceSeats?.length !== peopleIn(record).length,
  );

/** The games that count for this person, or else for the first person at each table. */
export function gamesOf(games: readonly SavedGame[], settings: Settings, person?: string): Seated[] {
  return games.flatMap((saved) => {
    const { record, practiceSeats } = saved;
    const seat = seatsOfPeople(record).find(
      (each) => person === undefined || nameKey(personAt(record, each, settings)) === nameKey(person),
    );
    return seat === undefined || practiceSeats?.includes(seat) ? [] : { ...saved, seat };
  });
}

// Statistics group the same games several times over.
const ruleSets = new WeakMap<GameRecord, string>();

function ruleSetOf({ record }: Seated): string | undefined {
  const { game, rules, players } = record;
  if (!ruleSets.has(record))
    ruleSets.set(record, JSON.stringify([game, rules, players.map(({ computer }) => computer)]));
  return ruleSets.get(record);
}

/** Games whose figures can be added up: the same game, rules and seating. */
export const byRuleSet = (games: readonly Seated[]): [Seated, ...Seated[]][] => groupedBy(games, ruleSetOf);

/** Everyone who has a game that counts: the owner first, and then the last to play. */
export function peopleCounted(games: readonly SavedGame[], settings: Settings): string[] {
  const people = peopleAmong(games.map(({ record }) => record).reverse(), settings);
  return people.sort((left, right) => Number(right === settings.name) - Number(left === settings.name));
}
