import { accuracyOf } from '../core/analysis/accuracy.js';
import { choicesOf, type Decision, mistakesByKind, mistakesOf, type Review } from '../core/analysis/review.js';
import type { Grade } from '../core/contract/coach.js';
import { type Need, themeOf } from '../core/contract/game.js';
import { sumOf } from '../core/lists.js';
import { endingOf, needOf, resultOf, roundWordOf } from '../core/records/match.js';
import { peopleIn } from '../core/settings/setup.js';
import { capitalised, counted, midSentence, percent, points } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { figure } from './advice.js';
import { leadOf } from './result.js';

/** As in chess. */
export const GRADE_MARKS: Readonly<Record<Grade, string>> = { doubtful: '?!', bad: '?', 'very bad': '??' };

/** A difference. A chance is always in per cent, and points are always a score's. */
const amount = ({ unit }: Review, value: number): string =>
  unit === 'chance' ? percent(Math.abs(value)) : points(Math.abs(value), 1);

const inWords = (review: Review, value: number): string =>
  `${amount(review, value)} ${review.unit === 'chance' ? 'in winning chance' : 'points'}`;

/** A standing, with a score shown the right way up. */
export const standing = ({ unit }: Review, value: number): string =>
  unit === 'chance' ? percent(value) : points(Math.abs(value), 1);

/** What a choice gave up. When the coach had another goal than the review's measure, it is in that goal's unit. */
export function costOf(
  review: Review,
  { advice, move, cost }: Decision,
): { readonly short: string; readonly long: string } {
  if (advice.unit === review.unit) return { short: amount(review, cost), long: inWords(review, cost) };
  const played = advice.moves.find((each) => each.move === move)?.value ?? 0;
  const short = figure(Math.abs(advice.moves[0].value - played), advice.unit);
  return { short, long: `${short} in ${advice.goal}` };
}

/** Whether it was the dice or the player, in a few words. */
export function judgementOf(review: Review): string {
  const { match, seat, luck, cost, unit, result, start, decisions } = review;
  const need = needOf(match);
  const isAlone = unit === 'score' && match.record.players.length === 1;
  const didWell = isAlone ? result >= start : need.type === 'over' && need.winners.includes(seat);
  const hasMistakes = mistakesOf(review).length > 0;
  if (didWell && luck < 0)
    return hasMistakes ? 'You won despite the dice and your slips.' : 'Sound play, and you won despite the dice.';
  if (!didWell && luck > 0 && unit === 'score' && !isAlone)
    return hasMistakes ? 'Your dice were kind, and your slips told.' : 'Your dice were kind, but not kind enough.';
  if (decisions.every(({ move, best }) => move === best))
    return didWell ? 'Flawless play, and the dice obliged.' : 'It was the dice, not you.';
  if (didWell) return hasMistakes ? 'Luck made up for your slips.' : 'Sound play and kind dice.';
  if (!hasMistakes && cost <= Math.abs(luck) / 4) return 'It was almost all the dice.';
  // Best play would most likely have lost a long shot too, so it is unfair to blame the player for the result.
  if (unit === 'chance' && start < 0.2 && cost > -luck / 4) return 'The odds were long, and you made them longer.';
  return cost > Math.abs(luck) ? 'It was more you than the dice.' : 'It was mostly the dice, and partly you.';
}

/** The sentence that a review opens with. */
export function verdictOf(review: Review): string {
  const { luck, cost, gifts, unit } = review;
  const choices =
    cost === 0
      ? `your choices cost ${mistakesOf(review).length > 0 ? 'none of that' : 'nothing'}`
      : `your choices cost ${amount(review, cost).replace(/^0\.0$/, 'under 0.1')}`;
  const gift = gifts >= 0.0005 ? `, and your opponent's gave you ${amount(review, gifts)}` : '';
  const dice = `The dice ${luck < 0 ? 'cost' : unit === 'chance' ? 'gave' : 'saved'} you ${inWords(review, luck)}`;
  return `${judgementOf(review)} ${dice}; ${choices}${gift}.`;
}

export const measureText = ({ measure, unit }: Review): string =>
  `${capitalised(measure)}${unit === 'score' ? ' (low is good)' : ''}`;

/** The sum, term by term. A score is shown as it is written on the sheet, where less is better. */
export function ledgerOf(review: Review): string[] {
  const signed = (value: number): string =>
    `${value < 0 === (review.unit === 'chance') ? '-' : '+'}${amount(review, value)}`.replace(/^.(0\.0|<0\.1)%?$/, '0');
  return [
    `start ${standing(review, review.start)}`,
    `luck ${signed(review.luck)}`,
    `choices ${signed(-review.cost)}`,
    ...(review.gifts >= 0.0005 ? [`gifts ${signed(review.gifts)}`] : []),
    `result ${standing(review, review.result).replace('.0', '')}`,
  ];
}

export interface Chart {
  /** The states that are drawn, by index. */
  readonly steps: readonly number[];
  readonly chart: readonly number[];
  readonly scale: readonly [string, string];
}

/** In company the width goes to the person's own turns. Against the computer in a race, its turns are half the story. */
function chartedSteps({ match: { game, record, states }, seat, unit }: Review): number[] {
  const isOwn = states.map((state) => game.next(state)).map((need) => need.type === 'over' || need.seat === seat);
  return [...states.keys()].filter(
    (step) => isOwn[step] || isOwn[step - 1] || (unit === 'chance' && peopleIn(record).length === 1),
  );
}

/** How a match's share of the win moved, at the same steps. Undefined if it is known only at the end. */
export function winChartOf(review: Review): Chart | undefined {
  const { win = [] } = review;
  const steps = chartedSteps(review);
  return win.slice(0, -1).some((share) => share !== null)
    ? { steps, chart: steps.map((step) => win[step] ?? Number.NaN), scale: ['100%', '0%'] }
    : undefined;
}

function winBlocks(review: Review): Block[] {
  const { game, states } = review.match;
  const opensTurn = (need: Need): boolean => need.type === 'over' || (need.type === 'roll' && need.opensTurn);
  const shares = (review.win ?? []).flatMap((share, step) =>
    share !== null && opensTurn(game.next(states[step])) ? percent(share, 0) : [],
  );
  return shares.length > 1
    ? [
        {
          text: `Chance to win, from box to box${review.win?.[0] === null ? ' once it is solved' : ''}: ${shares.join(', ')}.`,
        },
      ]
    : [];
}

/** The standings as heights from 0 to 1, with the labels of the top and the bottom. Up is always good. */
export function chartOf(review: Review): Chart {
  const { unit } = review;
  const steps = chartedSteps(review);
  const values = steps.map((step) => review.values[step] ?? 0);
  if (unit === 'chance') {
    const top = [0.01, 0.02, 0.05, 0.1, 0.15, 0.25, 0.5].find((limit) => values.every((value) => value <= limit)) ?? 1;
    return { steps, chart: values.map((value) => value / top), scale: [percent(top, 0), '0%'] };
  }
  const [worst, best] = [Math.floor(Math.min(...values) - 1), Math.ceil(Math.max(...values))];
  return {
    steps,
    chart: values.map((value) => (value - worst) / (best - worst)),
    scale: [points(Math.abs(best), 0), points(-worst, 0)],
  };
}

export function noMistakesText(review: Review): string {
  const decisions = choicesOf(review).length;
  return decisions === 0
    ? 'There was never a choice to make.'
    : `No mistakes to mark in ${counted(decisions, 'decision')}.`;
}

export function betterText({ match }: Review, { best, advice }: Decision): string {
  return `Better: ${match.game.words.moveName(best)}. ${advice.reason}`;
}

function whereText({ match: { game, states, record } }: Review, { round, step }: Decision): string {
  return `${roundWordOf(game, record)} ${round}, at ${game.words.position(states[step])}`;
}

/** A choice as a line of a list. */
export function choiceText(review: Review, decision: Decision): string {
  const { move, grade } = decision;
  return `${whereText(review, decision)}: you chose ${review.match.game.words.moveName(move)}${grade ? ` (${grade})` : ''}`;
}

/** One kind of mistake, said once: by its costliest case, and how often it came. */
function mistakeBlocks(review: Review, alike: readonly [Decision, ...Decision[]]): Block[] {
  const { game } = review.match;
  const [mistake] = alike;
  const label = themeOf(game, mistake.advice.theme)?.mistake;
  const cost = inWords(
    review,
    sumOf(alike, (each) => each.cost),
  );
  return [
    ...(alike.length > 1 ? [{ text: `${label}, ${alike.length} times, cost ${cost} in all. The worst:` }] : []),
    {
      text: `${whereText(review, mistake)}: choosing ${game.words.moveName(mistake.move)} was ${mistake.grade} and cost ${costOf(review, mistake).long}.`,
    },
    { text: betterText(review, mistake) },
  ];
}

function partingBlocks({ match: { game, record, states }, decisions }: Review): Block[] {
  return decisions.flatMap(({ parMove, round, step, move }) => {
    if (parMove === undefined) return [];
    const where = `${roundWordOf(game, record).toLowerCase()} ${round}, at ${game.words.position(states[step])}`;
    return {
      text: `You parted from par in ${where}: you chose ${game.words.moveName(move)}, and par ${game.words.moveName(parMove)}.`,
    };
  });
}

export function reviewReport(review: Review): Report {
  const { game, record } = review.match;
  const mistakes = mistakesByKind(review);
  return [
    [
      { heading: `Review of ${game.title}, for ${midSentence(record.players[review.seat]?.name ?? '')}` },
      { text: resultOf(review.match) },
    ],
    [{ text: leadOf(review) }, { text: verdictOf(review) }, ...partingBlocks(review)],
    [chartOf(review), { text: `${measureText(review)}: ${ledgerOf(review).join(', ')}.` }, ...winBlocks(review)],
    ...(mistakes.length === 0
      ? [{ text: noMistakesText(review) }]
      : mistakes.map((alike) => mistakeBlocks(review, alike))),
  ];
}

export function reviewJson(review: Review): object {
  const { match, seat, par, unit, start, luck, cost, gifts, result, win, decisions } = review;
  const chosen = decisions.map(({ move, best, cost: lost, grade }) => ({
    move,
    best,
    cost: lost,
    grade: grade ?? null,
  }));
  return {
    id: match.record.id,
    player: match.record.players[seat]?.name,
    unit,
    start,
    luck,
    cost,
    gifts,
    result,
    accuracy: accuracyOf(review),
    par: par && endingOf(par),
    win,
    decisions: chosen,
  };
}
