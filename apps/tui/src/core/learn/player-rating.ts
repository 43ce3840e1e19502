// A person's puzzle rating, by Elo's formula. docs/learning.md gives the method.
import type { Game } from '../contract/game.js';
import { groupBy } from '../lists.js';
import type { Answer } from './progress.js';

export const FIRST_RATING = 1000;
// A newcomer's rating moves by large steps, and settles after this many answers.
const SETTLED_AFTER = 12;
const FIRST_STEP = 96;
const LATER_STEP = 32;
// A puzzle that is rated this much higher than a person is missed ten times as often as it is solved.
const TENFOLD_GAP = 400;

/** A person's rating in one game. */
export interface Rating {
  readonly rating: number;
  readonly answered: number;
}

/** Every answer moves the rating by at least a point. */
export function updateRating({ rating, answered }: Rating, puzzleRating: number, isRight: boolean): Rating {
  const chanceToSolve = 1 / (1 + 10 ** ((puzzleRating - rating) / TENFOLD_GAP));
  const step = answered < SETTLED_AFTER ? FIRST_STEP : LATER_STEP;
  const gain = Math.max(1, Math.round(step * (1 - chanceToSolve)));
  const loss = Math.min(-1, Math.round(step * -chanceToSolve));
  return { rating: rating + (isRight ? gain : loss), answered: answered + 1 };
}

/** From one person's answers, oldest first. Only the first to each puzzle counts, even if two windows rated it. */
export function rateLearner(answers: readonly Answer[], { id }: Game): Rating {
  const rated = answers.filter(({ game, rating }) => game === id && rating !== undefined);
  let own: Rating = { rating: FIRST_RATING, answered: 0 };
  for (const [first] of groupBy(rated, ({ puzzle }) => puzzle)) {
    own = updateRating(own, first.rating ?? FIRST_RATING, first.right);
  }
  return own;
}
