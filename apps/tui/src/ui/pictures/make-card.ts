import { computeAccuracy } from '../../core/analysis/accuracy.js';
import { explainUnsolved } from '../../core/analysis/load-review.js';
import { computeParSoFar } from '../../core/analysis/par.js';
import { listMarksByRound, type Review } from '../../core/analysis/review.js';
import { announceResult, type Match } from '../../core/records/match.js';
import { peopleIn } from '../../core/settings/setup.js';
import { describeSums } from '../../reports/sums.js';
import { describeEndOfGame, isTelling, makeVerdict } from '../../reports/verdict.js';
import { makeScene } from '../board/board.js';
import { makeScoreSheet } from '../board/score-sheet.js';
import type { ResultCard } from './result-card.js';

/** The card of a finished game. In company, or with no review, it leads with who won. */
export function makeCard(match: Match, reviews: readonly Review[], title: string, note: string): ResultCard {
  const review = peopleIn(match.record).length === 1 ? reviews[0] : undefined;
  const par = review?.par ? computeParSoFar(review.par, match) : undefined;
  const sheet = makeScoreSheet(match.game, { ...makeScene(match), par });
  const common = { title, note, sheet, isAlone: match.record.players.length === 1 };
  if (!review) {
    const inPlaceOfVerdict = describeSums(match) ?? explainUnsolved(match);
    const story = inPlaceOfVerdict ? [inPlaceOfVerdict] : describeEndOfGame(reviews);
    return { ...common, figure: undefined, headline: [announceResult(match)], story, marks: [] };
  }
  const { accuracy, marks, story } = makeVerdict(review);
  const figure = isTelling(review) ? { accuracy: computeAccuracy(review) ?? 0, marks } : undefined;
  return { ...common, figure, headline: [accuracy, marks], story, marks: listMarksByRound(review) };
}
