import { loadCountable } from '../core/analysis/counted-games.js';
import { makeLeague } from '../core/analysis/league.js';
import { pickGame } from '../core/pick-value.js';
import { reportLeague } from '../reports/league.js';
import { type Definition, DISPLAY_FLAGS, JSON_FLAG } from './define.js';

export const league: Definition = {
  description: 'Show who has won most among the people who play together, in every game or in one',
  example: 'league eyes',
  flags: { ...DISPLAY_FLAGS, ...JSON_FLAG },
  async run({ services, shell }, _flags, gameName) {
    const game = gameName === undefined ? undefined : pickGame(services.games, gameName);
    const games = await shell.wait('Reading the history', loadCountable(services));
    const rows = makeLeague(games, services.settings.get(), game);
    const title = game ? `League of ${game.title}` : 'League';
    shell.answer(rows, () => reportLeague(rows, title));
  },
};
