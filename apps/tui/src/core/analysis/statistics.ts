import { FACES } from '@boxcars/dice';
import type { Unit } from '../contract/coach.js';
import type { Rules } from '../contract/game.js';
import { equalParts, sumOf } from '../lists.js';
import type { SavedGame } from '../records/summary.js';
import type { Settings } from '../settings/settings.js';
import { analysisOf, byRuleSet, type Seated } from './counted-games.js';
import { type Fairness, fairnessOf } from './fairness.js';
import { type Rivalry, rivalriesOf } from './rivalries.js';
import { accuracyOver, type ParRecord, parRecordOf } from './skill.js';

/** How one person has done under one rule set. This is also the JSON of `stats`. */
export interface Tally {
  readonly game: string;
  readonly title: string;
  readonly rules: Rules;
  readonly seats: number;
  readonly opponent: string | null;
  readonly played: number;
  readonly coached: number;
  readonly won: number;
  readonly streak: { readonly current: number; readonly longest: number };
  readonly bestScore: number;
  readonly meanScore: number;
  /** What reviews of these games measure. Null, like the figures that rest on it, for a game without a coach. */
  readonly unit: Unit | null;
  /** What perfect play would expect: a number of wins, or a mean score. */
  readonly expected: number | null;
  readonly accuracy: number | null;
  readonly par: ParRecord;
  readonly costPerDecision: number | null;
  /** The cost per decision over time, oldest first, in equal stretches of games. */
  readonly trend: readonly number[];
  /** Against each other person: the games together, and in how many one of the two won and the other did not. */
  readonly against: readonly Rivalry[];
  /** The faces that Boxcars rolled, and those typed in from real dice. */
  readonly dice: Fairness;
  readonly realDice: Fairness;
}

const TREND_POINTS = 30;

function costPerDecision(games: readonly Seated[]): number {
  const decisions = sumOf(games, (seated) => analysisOf(seated)?.decisions ?? 0);
  return sumOf(games, (seated) => analysisOf(seated)?.cost ?? 0) / Math.max(1, decisions);
}

function streakOf(wins: readonly boolean[]): Tally['streak'] {
  let current = 0;
  let longest = 0;
  for (const won of wins) {
    current = won ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

/** A seed played twice throws the same faces twice, which would make fair dice look loaded. So each counts once. */
export function facesOf(games: readonly SavedGame[], kind: 'seeded' | 'real'): Fairness {
  const ofKind = games.filter(({ record }) => record.dice.kind === kind);
  const bySeed = new Map(
    ofKind.map((saved) => ['seed' in saved.record.dice ? saved.record.dice.seed : saved.record.id, saved]),
  );
  const distinct = [...bySeed.values()];
  return fairnessOf(FACES.map((face) => sumOf(distinct, ({ summary }) => summary.faces[face - 1] ?? 0)));
}

function tallyOf(games: readonly Seated[], settings: Settings): Tally {
  const first = games[0] as Seated;
  const { game, record } = first;
  const scores = games.map((saved) => saved.summary.scores[saved.seat] ?? 0);
  const wins = games.map((saved) => saved.summary.winners.includes(saved.seat));
  const unit = analysisOf(first)?.unit ?? null;
  const starts = sumOf(games, (saved) => analysisOf(saved)?.start ?? 0);
  return {
    game: game.id,
    title: `${game.title}, ${game.words.variant(record)}`,
    rules: record.rules,
    seats: record.players.length,
    opponent: record.players.find(({ computer }) => computer)?.computer ?? null,
    played: games.length,
    coached: sumOf(games, (saved) => Number(saved.record.coached)),
    won: sumOf(wins, Number),
    streak: streakOf(wins),
    bestScore: scores.reduce((best, score) =>
      game.bestScore === 'highest' ? Math.max(best, score) : Math.min(best, score),
    ),
    meanScore: sumOf(scores, Number) / games.length,
    unit,
    expected: unit && (unit === 'chance' ? starts : -starts / games.length),
    accuracy: accuracyOver(games),
    par: parRecordOf(games),
    costPerDecision: unit && costPerDecision(games),
    trend: unit ? equalParts(games, Math.min(TREND_POINTS, games.length)).map(costPerDecision) : [],
    against: rivalriesOf(games, settings),
    dice: facesOf(games, 'seeded'),
    realDice: facesOf(games, 'real'),
  };
}

/** A tally for each game and rule set, the most played first. */
export function talliesOf(games: readonly Seated[], settings: Settings): Tally[] {
  return byRuleSet(games)
    .map((seated) => tallyOf(seated, settings))
    .sort((left, right) => right.played - left.played);
}
