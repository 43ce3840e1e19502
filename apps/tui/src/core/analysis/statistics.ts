import { FACES } from '@boxcars/dice';
import type { Unit } from '../contract/coach.js';
import type { Rules } from '../contract/game.js';
import { Failure } from '../errors.js';
import { firstPerson } from '../play/setup.js';
import { analysed, loadHistory } from '../records/history.js';
import type { SavedGame } from '../records/summary.js';
import type { Services } from '../services.js';
import type { Task } from '../task.js';
import { type Fairness, fairnessOf } from './fairness.js';

/** How the first person at the table has done under one rule set. This is also the JSON of `stats`. */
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
  readonly costPerDecision: number | null;
  /** The cost per decision over time, oldest first, in equal stretches of games. */
  readonly trend: readonly number[];
  /** The faces that Boxcars rolled, and those typed in from real dice. */
  readonly dice: Fairness;
  readonly realDice: Fairness;
}

const TREND_POINTS = 30;

const total = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);

function costPerDecision(games: readonly SavedGame[]): number {
  const decisions = total(games, ({ summary }) => summary.analysis?.decisions ?? 0);
  return total(games, ({ summary }) => summary.analysis?.cost ?? 0) / Math.max(1, decisions);
}

function trendOf(games: readonly SavedGame[]): number[] {
  const count = Math.min(TREND_POINTS, games.length);
  const edge = (point: number): number => Math.floor((point * games.length) / count);
  return Array.from({ length: count }, (_, point) => costPerDecision(games.slice(edge(point), edge(point + 1))));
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
function facesOf(games: readonly SavedGame[], kind: 'seeded' | 'real'): Fairness {
  const ofKind = games.filter(({ record }) => record.dice.kind === kind);
  const bySeed = new Map(
    ofKind.map((saved) => ['seed' in saved.record.dice ? saved.record.dice.seed : saved.record.id, saved]),
  );
  const distinct = [...bySeed.values()];
  return fairnessOf(FACES.map((face) => total(distinct, ({ summary }) => summary.faces[face - 1] ?? 0)));
}

function tallyOf(games: readonly SavedGame[]): Tally {
  const { game, record, summary } = games[0] as SavedGame;
  const seat = firstPerson(record);
  const scores = games.map((saved) => saved.summary.scores[seat] ?? 0);
  const wins = games.map((saved) => saved.summary.winners.includes(seat));
  const unit = summary.analysis?.unit ?? null;
  const starts = total(games, (saved) => saved.summary.analysis?.start ?? 0);
  return {
    game: game.id,
    title: `${game.title}, ${game.words.variant(record)}`,
    rules: record.rules,
    seats: record.players.length,
    opponent: record.players.find(({ computer }) => computer)?.computer ?? null,
    played: games.length,
    coached: total(games, (saved) => Number(saved.record.coached)),
    won: total(wins, Number),
    streak: streakOf(wins),
    bestScore: scores.reduce((best, score) =>
      game.bestScore === 'highest' ? Math.max(best, score) : Math.min(best, score),
    ),
    meanScore: total(scores, Number) / games.length,
    unit,
    expected: unit && (unit === 'chance' ? starts : -starts / games.length),
    costPerDecision: unit && costPerDecision(games),
    trend: unit ? trendOf(games) : [],
    dice: facesOf(games, 'seeded'),
    realDice: facesOf(games, 'real'),
  };
}

/** Scripted dice prove nothing, and neither do dice that were seen before. */
const counts = ({ record, summary, isPractice }: SavedGame): boolean =>
  summary.over && record.dice.kind !== 'scripted' && !isPractice;

function* analysedOrNamed(services: Services, saved: SavedGame): Task<SavedGame | undefined> {
  try {
    return yield* analysed(services, saved);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    services.warn(`${saved.record.id} ${error.message}. It is not counted.`);
    return undefined;
  }
}

/** A tally for each game and rule set, the most played first. */
export function* loadStatistics(services: Services): Task<Tally[]> {
  const oldestFirst = (yield* loadHistory(services)).filter(counts).reverse();
  const ruleSets = new Map<string, SavedGame[]>();
  for (const [index, listed] of oldestFirst.entries()) {
    const saved = listed.summary.analysis ? listed : yield* analysedOrNamed(services, listed);
    if (saved !== listed) yield index / oldestFirst.length;
    if (!saved) continue;
    const { game, rules, players } = saved.record;
    const key = JSON.stringify([game, rules, players.map(({ computer }) => computer)]);
    ruleSets.set(key, ruleSets.get(key) ?? []);
    ruleSets.get(key)?.push(saved);
  }
  return Array.from(ruleSets.values(), tallyOf).sort((left, right) => right.played - left.played);
}
