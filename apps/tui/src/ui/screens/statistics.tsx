import type { ReactNode } from 'react';
import { useMemo, useState } from 'react';
import { loadCountable, peopleCounted, talliesOf } from '../../core/analysis/statistics.js';
import type { SavedGame } from '../../core/records/summary.js';
import { statisticsReport } from '../../reports/statistics.js';
import { possessive } from '../../text/phrases.js';
import { useServices, useSettings } from '../context.js';
import { leftAndRight, nextPerson } from '../input/movement.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';

const HELP = {
  text: [
    {
      text: "Each person's games count from whichever seat they sat in, with each game and rule set apart. Scripted games are left out, and so is practice: any game on dice that you have finished before.",
    },
    {
      text: 'The cost of a decision is what it gave up against the best move. The dice cannot change it, so it shows whether your play is improving.',
    },
  ],
};

function PersonByPerson({ games }: { readonly games: readonly SavedGame[] }): ReactNode {
  const settings = useSettings(useServices().settings);
  const people = useMemo(() => peopleCounted(games, settings), [games, settings]);
  const [at, moveTo] = useState(0);
  const person = people[at] ?? settings.name;
  const report = useMemo(
    () => [
      people.length > 1 ? { heading: `${possessive(person)} games` } : [],
      ...statisticsReport(talliesOf(games, settings, person), person),
    ],
    [games, settings, person, people],
  );
  const switching = { at, count: people.length, meaning: 'person', wraps: true, moveTo };
  return (
    <PageScreen
      key={person}
      title="Statistics"
      captions={people.length > 1 ? [`person ${at + 1} of ${people.length}`] : []}
      report={report}
      help={HELP}
      bindings={[
        { ...leftAndRight(switching), keys: ['left', 'right'], help: ['←→', 'person'] },
        { ...nextPerson(people.length, () => moveTo((at + 1) % people.length)), minor: true },
      ]}
    />
  );
}

export function StatisticsScreen(): ReactNode {
  const services = useServices();
  return (
    <Loading title="Statistics" label="Reading games" task={() => loadCountable(services)}>
      {(games) => <PersonByPerson games={games} />}
    </Loading>
  );
}
