import type { ReactNode } from 'react';
import { loadStatistics } from '../../core/analysis/statistics.js';
import { statisticsReport } from '../../reports/statistics.js';
import { useServices } from '../context.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';

const HELP = {
  text: [
    {
      text: 'Each game and rule set is counted apart, from the side of the first person at the table. Scripted games are left out, and so is practice: any game on dice that you have finished before.',
    },
    {
      text: 'The cost of a decision is what it gave up against the best move. The dice cannot change it, so it shows whether your play is improving.',
    },
  ],
};

export function StatisticsScreen(): ReactNode {
  const services = useServices();
  return (
    <Loading title="Statistics" label="Reading games" task={() => loadStatistics(services)}>
      {(tallies) => <PageScreen title="Statistics" report={statisticsReport(tallies)} help={HELP} />}
    </Loading>
  );
}
