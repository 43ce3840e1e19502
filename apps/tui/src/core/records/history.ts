import { type Review, reviewOf } from '../analysis/review.js';
import type { Coach } from '../contract/coach.js';
import { Failure } from '../errors.js';
import { today } from '../play/daily.js';
import type { Match } from '../play/match.js';
import { replay } from '../play/match.js';
import { firstPerson } from '../play/setup.js';
import type { Services } from '../services.js';
import type { Task } from '../task.js';
import { seatsOfPeople } from './people.js';
import { facesThrown, type GameRecord } from './record.js';
import { distinctGames, isPartOf, withPracticeMarked } from './same-game.js';
import { type SavedGame, summarise } from './summary.js';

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

/** A game's coach, with all the work done that a review of it needs. */
function* coachFor(services: Services, { game, record, states }: Match): Task<Coach> {
  if (!game.coach) throw new Failure(`${game.title} has no coach, so its games cannot be reviewed.`);
  const coach = yield* game.coach(record, services.solverCache);
  for (const state of states) yield* coach.workFor?.(state) ?? [];
  return coach;
}

export function* loadReview(services: Services, saved: SavedGame, seat = firstPerson(saved.record)): Task<Review> {
  const match = replay(saved.game, saved.record);
  return reviewOf(match, yield* coachFor(services, match), seat);
}

/** Every person's review, in seat order. */
export function* loadReviews(services: Services, saved: SavedGame): Task<Review[]> {
  const reviews: Review[] = [];
  for (const seat of seatsOfPeople(saved.record)) reviews.push(yield* loadReview(services, saved, seat));
  return reviews;
}

/** Fills in the analyses of a game that lacks them, and keeps them for next time. */
export function* analysed(services: Services, saved: SavedGame): Task<SavedGame> {
  if (saved.summary.analyses || !saved.game.coach) return saved;
  const match = replay(saved.game, saved.record);
  const complete = summarise(match, yield* coachFor(services, match));
  services.archive.save(complete);
  return complete;
}
