import type { Coach } from '../contract/coach.js';
import { endingOf, type Match } from '../records/match.js';
import { type Analysis, type SavedGame, summarise } from '../records/summary.js';
import { Job } from '../task.js';
import { type Review, reviewEveryone } from './review.js';

function inBrief({ match, unit, start, luck, cost, blindCost, decisions }: Review): Analysis {
  return {
    unit,
    start,
    luck,
    cost,
    blindCost,
    decisions: decisions.filter(({ choices }) => choices > 1).length,
    mattered: decisions.filter((decision) => decision.blindCost > 0).length,
    mistakes: decisions.flatMap(({ grade, step, advice }) =>
      grade ? { step, theme: advice.theme ?? '', position: match.game.words.position(match.states[step]) } : [],
    ),
  };
}

/** A finished game's whole summary, from every person's review. */
export function summariseReviews(match: Match, reviews: readonly Review[]): SavedGame {
  const { game, record, summary } = summarise(match);
  const analyses = record.players.map((_, seat) => {
    const review = reviews.find((each) => each.seat === seat);
    return review ? inBrief(review) : null;
  });
  const par = reviews[0]?.par;
  return { game, record, summary: { ...summary, analyses, ...(par && { par: endingOf(par) }) } };
}

/** Reviews a finished game only if that takes no waiting. Statistics fill in later what is left out here. */
export function summariseWithCoach(match: Match, coach: Coach): SavedGame {
  const reviews = new Job(reviewEveryone(match, coach)).work();
  return reviews ? summariseReviews(match, reviews) : summarise(match);
}
