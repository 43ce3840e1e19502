import type { Coach, SolverCache } from '../contract/coach.js';
import { Failure } from '../errors.js';
import type { Archive } from '../records/archive.js';
import { type Match, replay } from '../records/match.js';
import type { SavedGame } from '../records/summary.js';
import { firstPerson } from '../settings/setup.js';
import type { Task } from '../task.js';
import { hasPar, playPar } from './par.js';
import { type Review, reviewEveryone } from './review.js';
import { summariseReviews } from './summarise.js';

type Played = Pick<SavedGame, 'game' | 'record'>;

export function loadCoach(solverCache: SolverCache, { game, record }: Played): Task<Coach> {
  if (!game.coach) throw new Failure(`${game.title} has no coach, so its games cannot be reviewed.`);
  return game.coach(record, solverCache);
}

export function* loadReviews(solverCache: SolverCache, played: Played): Task<Review[]> {
  return yield* reviewEveryone(replay(played.game, played.record), yield* loadCoach(solverCache, played));
}

export function* loadReview(solverCache: SolverCache, played: Played, seat = firstPerson(played.record)): Task<Review> {
  return (yield* loadReviews(solverCache, played)).find((review) => review.seat === seat) as Review;
}

/** Everyone's review of a finished game, or none if it has no coach. */
export function* loadReviewsIfCoached(solverCache: SolverCache, played: Played): Task<Review[]> {
  return played.game.coach ? yield* loadReviews(solverCache, played) : [];
}

/** Par from the start, for someone alone, whose score sheet shows it round by round. Null for any other game. */
export function* loadSoloPar(solverCache: SolverCache, played: Played): Task<Match | null> {
  const { game, record } = played;
  if (!game.coach || record.players.length > 1 || !hasPar(record)) return null;
  return yield* playPar(played, yield* loadCoach(solverCache, played));
}

/** Fills in the analyses of a finished game that lacks them, and keeps them for next time. */
export function* analysed(archive: Archive, solverCache: SolverCache, saved: SavedGame): Task<SavedGame> {
  if (saved.summary.analyses || !saved.summary.over || !saved.game.coach) return saved;
  const reviews = yield* loadReviews(solverCache, saved);
  const complete = summariseReviews((reviews[0] as Review).match, reviews);
  archive.save(complete);
  return complete;
}
