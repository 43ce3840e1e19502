import type { Theme } from '../contract/coach.js';
import { type Game, themeOf } from '../contract/game.js';
import { equalParts, groupedBy, sumOf } from '../lists.js';
import type { SavedGame } from '../records/summary.js';
import { accuracyOf, ENOUGH_CHOICES, levelAt, RECENT_CHOICES } from './accuracy.js';
import { analysisOf, byRuleSet, type Seated } from './counted-games.js';
import { againstPar } from './par.js';

/** How many games ended better than par, level with it and worse. */
export interface ParRecord {
  readonly better: number;
  readonly level: number;
  readonly worse: number;
}

/** How well a person chooses, whatever the dice did. */
export interface Skill {
  /** Over the recent uncoached choices that mattered, of which there are `choices`. */
  readonly accuracy: number | null;
  readonly choices: number;
  /** The place in `LEVELS`. Undefined until there are enough choices. */
  readonly level: number | undefined;
  /** Accuracy over time, oldest first, in equal stretches of games. */
  readonly trend: readonly number[];
  readonly par: ParRecord;
}

const MOST_STRETCHES = 10;
// Fewer would chart the noise.
const CHOICES_IN_A_STRETCH = 25;

const choicesIn = (seated: Seated): number => analysisOf(seated)?.mattered ?? 0;

/** Costs add up only within a rule set, so each has its own accuracy, which then weighs as much as it has choices. */
export function accuracyOver(games: readonly Seated[]): number | null {
  const choices = sumOf(games, choicesIn);
  const weighed = byRuleSet(games).map((alike) => {
    const cost = sumOf(alike, (seated) => analysisOf(seated)?.cost ?? 0);
    const blindCost = sumOf(alike, (seated) => analysisOf(seated)?.blindCost ?? 0);
    return (accuracyOf({ cost, blindCost }) ?? 0) * sumOf(alike, choicesIn);
  });
  return choices > 0 ? sumOf(weighed) / choices : null;
}

export function parRecordOf(games: readonly SavedGame[]): ParRecord {
  const results = games.flatMap((saved) =>
    saved.summary.par ? againstPar(saved, saved.summary, saved.summary.par) : [],
  );
  const count = (result: number): number => results.filter((each) => each === result).length;
  return { better: count(1), level: count(0), worse: count(-1) };
}

/** The games in which the person chose unaided, oldest first. */
const unaided = (games: readonly Seated[]): Seated[] =>
  games.filter((seated) => !seated.record.coached && choicesIn(seated) > 0);

/** The latest whole games without coaching that hold `RECENT_CHOICES`, or all if they hold fewer. */
export function recentGames(games: readonly Seated[]): Seated[] {
  const own = unaided(games);
  let [from, choices] = [own.length, 0];
  while (from > 0 && choices < RECENT_CHOICES) choices += choicesIn(own[--from] as Seated);
  return own.slice(from);
}

function trendOf(games: readonly Seated[]): number[] {
  const count = Math.min(MOST_STRETCHES, games.length, Math.floor(sumOf(games, choicesIn) / CHOICES_IN_A_STRETCH));
  return equalParts(games, count).map((stretch) => accuracyOver(stretch) ?? 0);
}

/** From one person's games, oldest first. */
export function skillOf(games: readonly Seated[]): Skill {
  const recent = recentGames(games);
  const [accuracy, choices] = [accuracyOver(recent), sumOf(recent, choicesIn)];
  return {
    accuracy,
    choices,
    level: accuracy !== null && choices >= ENOUGH_CHOICES ? levelAt(accuracy) : undefined,
    trend: trendOf(unaided(games)),
    par: parRecordOf(games.filter(({ record }) => !record.coached)),
  };
}

/** A kind of mistake, and how often it was made. */
export interface Weakness {
  readonly game: Game;
  readonly theme: Theme;
  readonly count: number;
}

/** The commonest in these games. */
export function weaknessIn(games: readonly Seated[]): Weakness | undefined {
  const made = games.flatMap((seated) =>
    (analysisOf(seated)?.mistakes ?? []).flatMap((mistake) => {
      const theme = themeOf(seated.game, mistake.theme);
      return theme && !theme.isLeftOver ? { game: seated.game, theme } : [];
    }),
  );
  return groupedBy(made, ({ theme }) => theme)
    .map((alike) => ({ ...alike[0], count: alike.length }))
    .sort((left, right) => right.count - left.count)[0];
}
