// How a game went, against par and in accuracy.

import { accuracyOf } from '../core/analysis/accuracy.js';
import { parSoFar } from '../core/analysis/par.js';
import type { Review } from '../core/analysis/review.js';
import { type Ending, endingOf, historyOf, isOver, type Match, roundWordOf } from '../core/records/match.js';
import { firstPerson } from '../core/settings/setup.js';
import { capitalised, percent } from '../text/phrases.js';

type Played = Pick<Match, 'game' | 'record'>;

const SMALL_NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const accuracyText = (accuracy: number | null): string =>
  accuracy === null ? 'no choice mattered' : `accuracy ${percent(accuracy, 0)}`;

/** Such as "five under par". */
export function marginText(score: number, par: number): string {
  const margin = Math.abs(score - par);
  if (margin === 0) return 'level with par';
  return `${SMALL_NUMBERS[margin - 1] ?? margin} ${score < par ? 'under' : 'over'} par`;
}

/** A sentence or two: "24. Par was 9." */
function parText({ record }: Played, own: Ending, par: Ending): string {
  const seat = firstPerson(record);
  if (record.players.length === 1) return `You scored ${own.scores[0]}. Par was ${par.scores[0]}.`;
  const [won, parWon] = [own, par].map(({ winners }) => winners.includes(seat));
  const outcome = `You ${won ? 'won' : 'lost'}`;
  return won === parWon
    ? `${outcome}, and so would perfect play.`
    : `${outcome}, where perfect play would have ${parWon ? 'won' : 'lost'}.`;
}

/** The same in a few words: "47, five under par". */
export function shortResult({ record }: Played, own: Ending, par: Ending | undefined): string {
  const seat = firstPerson(record);
  const [score = 0, parScore] = [own.scores[seat], par?.scores[seat]];
  if (record.players.length === 1)
    return parScore === undefined ? `${score}` : `${score}, ${marginText(score, parScore)}`;
  const [won, parWon] = [own, par].map((ending) => ending?.winners.includes(seat));
  const outcome = `${won ? 'won' : 'lost'} ${[score, ...own.scores.toSpliced(seat, 1)].join('-')}`;
  if (parWon === undefined) return outcome;
  return `${outcome}, ${won === parWon ? 'as par did' : `where par ${parWon ? 'won' : 'lost'}`}`;
}

/** What leads the end of a game and its review. */
export function leadOf(review: Review): string {
  const { match, par } = review;
  const accuracy = `${capitalised(accuracyText(accuracyOf(review)))}.`;
  return par ? `${accuracy} ${parText(match, endingOf(match), endingOf(par))}` : accuracy;
}

/** The same for a whole table. Empty for a game without a coach. */
export function closingText(reviews: readonly Review[]): string {
  if (reviews.length < 2) return reviews.map(leadOf).join('');
  const each = reviews.flatMap((review) => {
    const accuracy = accuracyOf(review);
    return accuracy === null ? [] : `${review.match.record.players[review.seat]?.name} ${percent(accuracy, 0)}`;
  });
  return each.length > 0 ? `Accuracy: ${each.join(', ')}.` : 'No choice mattered.';
}

/** Between the rounds of someone alone: par for the one that has just ended. */
export function betweenRoundsText(match: Match, par: Match): string | undefined {
  const { game, record } = match;
  const rounds = game.words.sheet(historyOf(match)).length;
  const hasJustEnded = rounds > game.words.sheet(historyOf(match, match.states.length - 2)).length;
  const soFar = hasJustEnded && !isOver(match) ? parSoFar(par, match) : undefined;
  const cell = soFar?.cells[rounds - 1];
  if (!soFar || cell === undefined) return undefined;
  const margin = marginText(endingOf(match).scores[0] ?? 0, soFar.total);
  return `Par for ${roundWordOf(game, record).toLowerCase()} ${rounds}: ${cell}. You are ${margin}.`;
}

/** The one thing to take away. */
export function costliestText(review: Review): string {
  const { game, record, states } = review.match;
  const [worst] = review.decisions
    .filter(({ move, best }) => move !== best)
    .sort((left, right) => right.cost - left.cost);
  if (!worst)
    return review.decisions.some(({ mark }) => mark)
      ? 'Every choice was the best there was.'
      : 'There was never a choice to make.';
  const [best, played] = [worst.best, worst.move].map(game.words.moveName);
  const where = game.words.position(states[worst.step]);
  return `By the odds, ${roundWordOf(game, record).toLowerCase()} ${worst.round} cost you most: you chose ${played}, not ${best}, at ${where}.`;
}
