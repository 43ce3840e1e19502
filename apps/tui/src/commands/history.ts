import { loadHistory } from '../core/records/history.js';
import { makeGameJson } from '../reports/game.js';
import { reportHistory } from '../reports/history.js';
import { type Definition, DISPLAY_FLAGS, JSON_FLAG } from './define.js';

export const history: Definition = {
  description: 'List past games, the newest first',
  example: 'history --json',
  flags: { ...DISPLAY_FLAGS, ...JSON_FLAG },
  async run({ services, shell }) {
    const games = await shell.wait('Reading the history', loadHistory(services.archive, services.settings.get()));
    shell.answer(games.map(makeGameJson), () => reportHistory(games));
  },
};
