import type { Coach } from '../contract/coach.js';
import { Failure } from '../errors.js';
import { type Match, replay } from '../play/match.js';
import { firstPerson } from '../play/setup.js';
import { type SavedGame, summarise } from '../records/summary.js';
import type { Services } from '../services.js';
import type { Task } from '../task.js';
import { hasPar, playPar } from './par.js';
import { type Review, reviewEveryone } from './review.js';

type Played = Pick<SavedGame, 'game' | 'record'>;

export function loadCoach({ solverCache }: Services, { game, record }: Played): Task<Coach> {
  if (!game.coach) throw new Failure(`${game.title} has no coach, so its games cannot be reviewed.`);
  return game.coach(record, solverCache);
}

export function* loadReviews(services: Services, played: Played): Task<Review[]> {
  return yield* reviewEveryone(replay(played.game, played.record), yield* loadCoach(services, played));
}

export function* loadReview(services: Services, played: Played, seat = firstPerson(played.record)): Task<Review> {
  return (yield* loadReviews(services, played)).find((review) => review.seat === seat) as Review;
}

/** Par from the start, for someone alone, whose score sheet shows it round by round. Null for any other game. */
export function* loadSoloPar(services: Services, played: Played): Task<Match | null> {
  const { game, record } = played;
  if (!game.coach || record.players.length > 1 || !hasPar(record)) return null;
  return yield* playPar(played, yield* loadCoach(services, played));
}

/** Fills in the analyses of a finished game that lacks them, and keeps them for next time. */
export function* analysed(services: Services, saved: SavedGame): Task<SavedGame> {
  if (saved.summary.analyses || !saved.summary.over || !saved.game.coach) return saved;
  const reviews = yield* loadReviews(services, saved);
  const complete = summarise((reviews[0] as Review).match, reviews);
  services.archive.save(complete);
  return complete;
}
