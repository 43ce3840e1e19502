// What is said of how a game went. The end of a game, the card, the shared text, the review, History and Statistics all
// take their sentences from here, so that they cannot disagree.

import { computeAccuracy, FEWEST_TELLING_CHOICES } from '../core/analysis/accuracy.js';
import { computeParSoFar } from '../core/analysis/par.js';
import { countMarks, type Review } from '../core/analysis/review.js';
import type { Archive } from '../core/records/archive.js';
import {
  type Ending,
  endingOf,
  historyOf,
  isOver,
  type Match,
  type Played,
  roundWordOf,
  yardstickOf,
} from '../core/records/match.js';
import type { MarkCounts } from '../core/records/summary.js';
import { findFirstPerson, peopleIn } from '../core/settings/setup.js';
import {
  capitalised,
  counted,
  listOf,
  midSentence,
  percent,
  points,
  possessive,
  withCommas,
  YOU,
} from '../text/phrases.js';

export const ABOUT_ACCURACY = 'Accuracy rates choices, not luck: 100% is perfect play and 0% is guessing.';
export const ABOUT_PAR = 'Par is what perfect play gets with the same dice.';
export const ABOUT_MARKS =
  'Each choice that mattered gets a mark. A slip is a little worse than the best move, and a mistake is much worse.';

/** Follows the word par in a verdict, which a person may read without ever having seen `ABOUT_PAR`. */
export const PAR_IN_BRIEF = '(perfect play, same dice)';

/** Such as "accuracy 94%". */
export function describeAccuracy(accuracy: number | null): string {
  return accuracy === null ? 'no choice mattered' : `accuracy ${percent(accuracy, 0)}`;
}

/** Such as "12 best, 3 slips, 2 mistakes". Empty if there are none. */
export function describeMarks({ best, slip, mistake }: MarkCounts): string {
  const parts: string[] = [];
  if (best > 0) parts.push(`${withCommas(best)} best`);
  if (slip > 0) parts.push(counted(slip, 'slip'));
  if (mistake > 0) parts.push(counted(mistake, 'mistake'));
  return parts.join(', ');
}

/** Such as "5 under par". */
export function describeMargin(score: number, par: number): string {
  if (score === par) return 'at par';
  return `${withCommas(Math.abs(score - par))} ${score < par ? 'under' : 'over'} par`;
}

/** The result in a few words: "scored 47, 5 under par", or "won 161-89, as par did". */
export function describeResult({ record }: Played, own: Ending, par?: Ending, seat = findFirstPerson(record)): string {
  const score = own.scores[seat] ?? 0;
  if (record.players.length === 1) {
    const scored = `scored ${withCommas(score)}`;
    return par ? `${scored}, ${describeMargin(score, par.scores[seat] ?? 0)}` : scored;
  }
  const hasWon = own.winners.includes(seat);
  const others = own.scores.toSpliced(seat, 1);
  const outcome = `${hasWon ? 'won' : 'lost'} ${[score, ...others].join('-')}`;
  if (!par) return outcome;
  if (hasWon === par.winners.includes(seat)) return `${outcome}, as par did`;
  return `${outcome}, but par ${hasWon ? 'lost' : 'won'}`;
}

/** Whole points, as on the score sheet. Less than one keeps a decimal, so that a slip does not vanish. */
const roundPoints = (cost: number): number => (cost >= 1 ? Math.round(cost) : Math.round(cost * 10) / 10);

const showPoints = (amount: number): string => points(Math.abs(amount), Number.isInteger(amount) ? 0 : 1);

/** What one move gave up in score: "2.1 points". */
export function describeLoss(difference: number): string {
  const shown = points(Math.abs(difference), 1);
  return shown === '0.0' ? 'less than 0.1 points' : `${shown} points`;
}

/** The gap between a lone player's total and par, in two parts that add up to it exactly. */
interface GapToPar {
  readonly gap: number;
  /** What the choices gave up on average, rounded as it is shown. */
  readonly choices: number;
  /** How differently the same dice fell on the tiles that were left. Negative where they favoured the player. */
  readonly dice: number;
}

/** Only for several rounds played alone for a total. Any other game has no such sum. */
function splitGapToPar({ match, par, seat, cost }: Review): GapToPar | undefined {
  if (!par || yardstickOf(match) !== 'total') return undefined;
  const gap = (endingOf(match).scores[seat] ?? 0) - (endingOf(par).scores[seat] ?? 0);
  const choices = roundPoints(cost);
  return { gap, choices, dice: gap - choices };
}

function explainGap({ gap, choices, dice }: GapToPar): string {
  const margin = `${capitalised(describeMargin(gap, 0))} ${PAR_IN_BRIEF}`;
  const suited = `the dice suited ${dice > 0 ? "par's" : 'your'} tiles`;
  if (gap === 0 && choices === 0) return `${margin}.`;
  if (dice === 0) return `${margin}, all from your choices.`;
  const opening = gap < 0 ? `${margin}, by luck` : margin;
  if (dice < 0 && choices === 0) return `${opening}: ${suited}.`;
  if (dice < 0)
    return `${opening}: your choices added ${showPoints(choices)}, but lucky dice took off ${showPoints(dice)}.`;
  if (choices === 0) return `${margin}, all by luck, as ${suited}.`;
  return `${margin}: ${showPoints(choices)} from your choices, and ${showPoints(dice)} by luck, as ${suited}.`;
}

function describePar(review: Review): string | undefined {
  const { match, par, seat } = review;
  if (!par) return undefined;
  const gap = splitGapToPar(review);
  if (gap) return explainGap(gap);
  const own = endingOf(match);
  const perfect = endingOf(par);
  if (match.record.players.length === 1) {
    const score = own.scores[seat] ?? 0;
    const parScore = perfect.scores[seat] ?? 0;
    const scores = `You scored ${withCommas(score)}, and par ${PAR_IN_BRIEF} was ${withCommas(parScore)}`;
    return score < parScore ? `${scores}: you beat it by luck.` : `${scores}.`;
  }
  const hasWon = own.winners.includes(seat);
  const outcome = hasWon ? 'won' : 'lost';
  if (hasWon === perfect.winners.includes(seat)) return `You ${outcome}, as par ${PAR_IN_BRIEF} would have.`;
  if (hasWon) return `You won by luck: par ${PAR_IN_BRIEF} would have lost.`;
  return `You lost, but par ${PAR_IN_BRIEF} would have won.`;
}

/** Whoever plays with no other person is "you", whatever their name. */
export function nameReviewed({ match: { record }, seat }: Review): string {
  return peopleIn(record).length === 1 ? YOU : (record.players[seat]?.name ?? YOU);
}

/** What the choices did: points given up, or chance taken off. The dice give chance back, so that sum can pass 100%. */
function describeTotalCost({ cost, unit, measure }: Review): string {
  if (unit === 'chance') return `took ${percent(cost).replace('<', 'less than ')} off the ${measure}, all added up`;
  const rounded = roundPoints(cost);
  if (rounded === 0) return 'gave up almost nothing';
  return `gave up ${showPoints(rounded)} ${rounded === 1 ? 'point' : 'points'}`;
}

function describeChoices(review: Review): string | undefined {
  const { best, slip, mistake } = countMarks(review.decisions);
  const whose = possessive(nameReviewed(review));
  if (review.cost > 0) return `${whose} choices ${describeTotalCost(review)}.`;
  // The coach judged these by another goal than the review's measure.
  if (slip + mistake > 0 && review.unit === 'score')
    return `${whose} choices gave up no points, but some chance to win.`;
  if (slip + mistake > 0) return `${whose} choices gave up no ${review.measure}, but some points.`;
  return best > 0 ? `${whose} choices gave up nothing.` : undefined;
}

export interface Verdict {
  /** Such as "Accuracy 94%". */
  readonly accuracy: string;
  /** Such as "12 best, 3 slips, 2 mistakes". Empty if there was never a real choice. */
  readonly marks: string;
  /** Those two as a sentence. */
  readonly headline: string;
  /** What the choices gave up, and then how the game stands against par. */
  readonly story: readonly string[];
}

/** The choices come before the result, because the person controls them and not the dice. */
export function makeVerdict(review: Review): Verdict {
  const accuracy = capitalised(describeAccuracy(computeAccuracy(review)));
  const marks = describeMarks(countMarks(review.decisions));
  const story = [describeChoices(review), describePar(review)].filter((sentence) => sentence !== undefined);
  return { accuracy, marks, headline: marks ? `${accuracy}: ${marks}.` : `${accuracy}.`, story };
}

/** What the verdict's own words mean. */
export function explainWords(review: Review): string[] {
  const sentences: string[] = [];
  if (computeAccuracy(review) !== null) sentences.push(ABOUT_ACCURACY);
  if (review.par) sentences.push(ABOUT_PAR);
  return sentences;
}

/** Whether a game had enough choices for its accuracy to be set beside another's, or shown large. */
export function isTelling({ decisions }: Review): boolean {
  return decisions.filter(({ blindCost }) => blindCost > 0).length >= FEWEST_TELLING_CHOICES;
}

function listNames(names: readonly string[]): string {
  return capitalised(listOf(names.map(midSentence)));
}

/** Everyone's accuracy after a game in company, and why anyone has none. */
function compareCompany({ record }: Played, reviews: readonly Review[]): string[] {
  const sentences: string[] = [];
  const figures = reviews
    .filter(isTelling)
    .map((review) => `${nameReviewed(review)} ${percent(computeAccuracy(review) ?? 0, 0)}`);
  if (figures.length > 0) sentences.push(`Accuracy: ${figures.join(', ')}.`);
  const unrated = reviews.filter((review) => !isTelling(review)).map(nameReviewed);
  if (unrated.length > 0) sentences.push(`${listNames(unrated)} had too few choices to get an accuracy.`);
  const reviewed = reviews.map(nameReviewed);
  const waiting = peopleIn(record).filter(({ name }) => !reviewed.includes(name));
  if (waiting.length > 0) sentences.push(`${listNames(waiting.map(({ name }) => name))} had no turn.`);
  return sentences;
}

/** Between the rounds of someone alone: par for the one that has just ended. The first time, it says what par is. */
export function describeParBetweenRounds(match: Match, par: Match): string | undefined {
  const { game, record } = match;
  const rounds = game.words.sheet(historyOf(match)).length;
  const roundsBefore = game.words.sheet(historyOf(match, match.states.length - 2)).length;
  if (rounds === roundsBefore || isOver(match)) return undefined;
  const soFar = computeParSoFar(par, match);
  const cell = soFar?.cells[rounds - 1];
  if (!soFar || cell === undefined) return undefined;
  const margin = describeMargin(endingOf(match).scores[0] ?? 0, soFar.total);
  const said = `Par for ${roundWordOf(game, record).toLowerCase()} ${rounds}: ${cell}. You are ${margin}.`;
  return rounds === 1 ? `${said} ${ABOUT_PAR}` : said;
}

// After this many games, a person has been told often enough what the verdict's words mean.
const GAMES_AS_A_NEWCOMER = 3;

/** What a newcomer is told after the verdict. Empty for anyone else. */
export function explainToNewcomer(archive: Archive, reviews: readonly Review[]): string[] {
  const [first] = reviews;
  return first && archive.count() <= GAMES_AS_A_NEWCOMER ? explainWords(first) : [];
}

/** The sentences at the end of a game. Empty for a game that has no review. */
export function describeEndOfGame(reviews: readonly Review[]): string[] {
  const [first] = reviews;
  if (!first) return [];
  if (peopleIn(first.match.record).length > 1) return compareCompany(first.match, reviews);
  const { headline, story } = makeVerdict(first);
  return [headline, ...story];
}
