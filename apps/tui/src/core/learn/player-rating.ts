import type { Game } from '../contract/game.js';
import { groupedBy } from '../lists.js';
import type { Answer } from './progress.js';

// docs/learning.md gives the method.
const FIRST_RATING = 1000;
// A newcomer's rating moves quickly, and settles after this many answers.
const [SETTLED_AFTER, FIRST_STEP, LATER_STEP] = [12, 96, 32];

/** A person's Elo rating in one game. */
export interface Rating {
  readonly rating: number;
  readonly answered: number;
}

export function ratingAfter({ rating, answered }: Rating, puzzle: number, isRight: boolean): Rating {
  const expected = 1 / (1 + 10 ** ((puzzle - rating) / 400));
  const change = (answered < SETTLED_AFTER ? FIRST_STEP : LATER_STEP) * (Number(isRight) - expected);
  return { rating: rating + (Math.round(change) || (isRight ? 1 : -1)), answered: answered + 1 };
}

/** From one person's answers, oldest first. Only the first to each puzzle counts, even if two windows rated it. */
export function ratingOf(answers: readonly Answer[], { id }: Game): Rating {
  const rated = answers.filter(({ game, rating }) => game === id && rating !== undefined);
  return groupedBy(rated, ({ puzzle }) => puzzle).reduce(
    (own, [{ rating = FIRST_RATING, right }]) => ratingAfter(own, rating, right),
    { rating: FIRST_RATING, answered: 0 },
  );
}
