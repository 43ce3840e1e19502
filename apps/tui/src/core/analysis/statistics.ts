import { FACES } from '@boxcars/dice';
import type { Unit } from '../contract/coach.js';
import type { Rules } from '../contract/game.js';
import { Failure } from '../errors.js';
import { nameKey, peopleIn } from '../play/setup.js';
import { analysed, loadHistory } from '../records/history.js';
import { peopleAmong, personAt, seatsOfPeople } from '../records/people.js';
import type { Analysis, SavedGame } from '../records/summary.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings/settings.js';
import type { Task } from '../task.js';
import { type Fairness, fairnessOf } from './fairness.js';

export interface Rivalry {
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

/** A game from one person's seat. */
interface Seated extends SavedGame {
  readonly seat: number;
}

const analysisOf = ({ summary, seat }: Seated): Analysis | undefined => summary.analyses?.[seat] ?? undefined;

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

const total = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);

function costPerDecision(games: readonly Seated[]): number {
  const decisions = total(games, (seated) => analysisOf(seated)?.decisions ?? 0);
  return total(games, (seated) => analysisOf(seated)?.cost ?? 0) / Math.max(1, decisions);
}

function trendOf(games: readonly Seated[]): number[] {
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

/** Adds up records against the same people. */
export function pooled(rivalries: readonly Rivalry[]): Rivalry[] {
  const byName = new Map<string, Rivalry>();
  for (const { name, played, won, lost } of rivalries) {
    const before = byName.get(nameKey(name)) ?? { played: 0, won: 0, lost: 0 };
    byName.set(nameKey(name), {
      name,
      played: before.played + played,
      won: before.won + won,
      lost: before.lost + lost,
    });
  }
  return [...byName.values()].sort((left, right) => right.played - left.played);
}

function rivalriesIn({ record, summary: { winners }, seat }: Seated, settings: Settings): Rivalry[] {
  const lead = (other: number): number => Number(winners.includes(seat)) - Number(winners.includes(other));
  return seatsOfPeople(record)
    .filter((other) => other !== seat)
    .map((other) => ({
      name: personAt(record, other, settings),
      played: 1,
      won: Number(lead(other) > 0),
      lost: Number(lead(other) < 0),
    }));
}

function tallyOf(games: readonly Seated[], settings: Settings): Tally {
  const first = games[0] as Seated;
  const { game, record } = first;
  const scores = games.map((saved) => saved.summary.scores[saved.seat] ?? 0);
  const wins = games.map((saved) => saved.summary.winners.includes(saved.seat));
  const unit = analysisOf(first)?.unit ?? null;
  const starts = total(games, (saved) => analysisOf(saved)?.start ?? 0);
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
    against: pooled(games.flatMap((seated) => rivalriesIn(seated, settings))),
    dice: facesOf(games, 'seeded'),
    realDice: facesOf(games, 'real'),
  };
}

function* analysedOrNamed(services: Services, saved: SavedGame): Task<SavedGame | undefined> {
  try {
    return yield* analysed(services, saved);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    services.warn(`${saved.record.id} ${error.message}. It is not counted.`);
    return undefined;
  }
}

/** The games that can count, oldest first. Scripted dice prove nothing. */
export function* loadCountable(services: Services): Task<SavedGame[]> {
  const finished = (yield* loadHistory(services)).filter(
    ({ record, summary }) => summary.over && record.dice.kind !== 'scripted',
  );
  const games: SavedGame[] = [];
  for (const [index, listed] of finished.reverse().entries()) {
    const isPractice = listed.practiceSeats?.length === peopleIn(listed.record).length;
    const saved = listed.summary.analyses || isPractice ? listed : yield* analysedOrNamed(services, listed);
    if (saved !== listed) yield index / finished.length;
    if (saved && !isPractice) games.push({ ...saved, practiceSeats: listed.practiceSeats });
  }
  return games;
}

/** A tally for each game and rule set, the most played first: this person's, or else the first person's at each table. */
export function talliesOf(games: readonly SavedGame[], settings: Settings, person?: string): Tally[] {
  const ruleSets = new Map<string, Seated[]>();
  for (const saved of games) {
    const { record, practiceSeats } = saved;
    const seat = seatsOfPeople(record).find(
      (each) => person === undefined || nameKey(personAt(record, each, settings)) === nameKey(person),
    );
    if (seat === undefined || practiceSeats?.includes(seat)) continue;
    const key = JSON.stringify([record.game, record.rules, record.players.map(({ computer }) => computer)]);
    ruleSets.set(key, ruleSets.get(key) ?? []);
    ruleSets.get(key)?.push({ ...saved, seat });
  }
  return Array.from(ruleSets.values(), (seated) => tallyOf(seated, settings)).sort(
    (left, right) => right.played - left.played,
  );
}

/** Everyone who has a game that counts: the owner first, and then the last to play. */
export function peopleCounted(games: readonly SavedGame[], settings: Settings): string[] {
  const people = peopleAmong(games.map(({ record }) => record).reverse(), settings);
  return people.sort((left, right) => Number(right === settings.name) - Number(left === settings.name));
}
