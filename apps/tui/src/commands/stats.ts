import { loadStatistics } from '../core/analysis/statistics.js';
import { statisticsReport } from '../reports/statistics.js';
import { type Definition, DISPLAY_FLAGS, JSON_FLAG } from './define.js';

export const stats: Definition = {
  description: 'Sum up your results, your choices and the dice',
  example: 'stats',
  flags: { ...DISPLAY_FLAGS, ...JSON_FLAG },
  async run({ services, shell }) {
    const tallies = await shell.wait('Reading the history', loadStatistics(services));
    shell.answer(tallies, () => statisticsReport(tallies));
  },
};
