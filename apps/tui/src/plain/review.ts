import { loadReview } from '../core/analysis/load-review.js';
import type { Review } from '../core/analysis/review.js';
import { seatsOfPeople } from '../core/records/people.js';
import type { SavedGame } from '../core/records/summary.js';
import type { Services } from '../core/services.js';
import { reviewReport } from '../reports/review.js';
import { midSentence } from '../text/phrases.js';
import { type Dialogue, isYes } from './dialogue.js';

/** Shows one person's review and, in company, the next one's for as long as that is asked for. Gives the last shown. */
export async function reviewPlainly(
  services: Services,
  io: Dialogue,
  saved: SavedGame,
  first?: number,
): Promise<Review> {
  const seats = seatsOfPeople(saved.record);
  for (let at = Math.max(0, seats.indexOf(first ?? -1)); ; at = (at + 1) % seats.length) {
    const review = await io.wait('Working out the odds', loadReview(services.solverCache, saved, seats[at]));
    io.show(reviewReport(review));
    if (seats.length === 1) return review;
    const next = saved.record.players[seats[(at + 1) % seats.length] ?? 0]?.name ?? '';
    if (!isYes(await io.ask(`Review for ${midSentence(next)} next? (y/n)`))) return review;
  }
}
