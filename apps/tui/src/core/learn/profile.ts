import { gamesOf, type Seated } from '../analysis/counted-games.js';
import { type Rivalry, rivalriesOf } from '../analysis/rivalries.js';
import { recentGames, type Skill, skillOf, type Weakness, weaknessIn } from '../analysis/skill.js';
import type { Game } from '../contract/game.js';
import type { SavedGame } from '../records/summary.js';
import { type Rating, ratingOf } from './player-rating.js';
import { answersOf, type ProgressServices } from './progress.js';

/** One person's statistics. */
export interface Profile {
  readonly person: string;
  readonly games: readonly Seated[];
  readonly skill: Skill;
  readonly rivalries: readonly Rivalry[];
  /** The days on which they finished a daily. */
  readonly days: ReadonlySet<string>;
  /** In each game whose puzzles they have tried. */
  readonly ratings: readonly (Rating & { readonly game: Game })[];
  readonly weakness: Weakness | undefined;
}

export function profileOf(
  all: readonly SavedGame[],
  services: ProgressServices & { readonly games: readonly Game[] },
  person: string,
): Profile {
  const settings = services.settings.get();
  const [games, answers] = [gamesOf(all, settings, person), answersOf(services, person)];
  return {
    person,
    games,
    skill: skillOf(games),
    rivalries: rivalriesOf(games, settings),
    days: new Set([
      ...games.flatMap(({ record: { daily } }) => (daily?.counts ? daily.date : [])),
      ...answers.flatMap(({ daily }) => daily ?? []),
    ]),
    ratings: services.games
      .map((game) => ({ game, ...ratingOf(answers, game) }))
      .filter(({ answered }) => answered > 0),
    weakness: weaknessIn(recentGames(games)),
  };
}
