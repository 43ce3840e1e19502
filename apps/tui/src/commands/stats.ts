import { gamesOf, loadCountable, peopleCounted } from '../core/analysis/counted-games.js';
import { talliesOf } from '../core/analysis/statistics.js';
import { profileOf } from '../core/learn/profile.js';
import { withLearners } from '../core/learn/progress.js';
import { nameKey } from '../core/settings/setup.js';
import { statisticsReport } from '../reports/statistics.js';
import { listOf, possessive } from '../text/phrases.js';
import { type Definition, DISPLAY_FLAGS, JSON_FLAG } from './define.js';

export const stats: Definition = {
  description: "Sum up a person's results, their choices and the dice",
  example: 'stats --player Ada',
  flags: {
    '--player <name>': "whose games, from whichever seat (default: yours; with --json, each table's first person's)",
    ...DISPLAY_FLAGS,
    ...JSON_FLAG,
  },
  async run({ services, shell }, flags) {
    const games = await shell.wait('Reading the history', loadCountable(services));
    const settings = services.settings.get();
    const asked = flags.player?.toString();
    const people = withLearners(services, peopleCounted(games, settings));
    const person =
      people.find((name) => asked === undefined || nameKey(name) === nameKey(asked)) ?? asked ?? settings.name;
    const others = people.filter((name) => name !== person);
    shell.answer(flags.json && talliesOf(gamesOf(games, settings, asked), settings), () => [
      others.length > 0 || person !== settings.name ? { heading: `${possessive(person)} games` } : [],
      ...statisticsReport(profileOf(games, services, person), settings),
      others.length > 0
        ? { text: `For another person, add --player and a name: ${listOf(others.slice(0, 20), 'or')}.` }
        : [],
    ]);
  },
};
