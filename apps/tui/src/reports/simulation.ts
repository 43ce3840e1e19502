import type { Simulation } from '../core/analysis/simulation.js';
import type { Simulator } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { counted, percent, points, withCommas } from '../text/phrases.js';
import type { Report } from '../text/report.js';

export function simulationReport(
  game: Game,
  simulator: Simulator,
  { games, rate, interval, exact, seed, meanScore, histogram }: Simulation,
): Report {
  const bars = histogram.map(({ from, to, games: size }) => ({
    label: from === to ? String(from) : to > 99_999 ? `${String(to).length} digits` : `${from}-${to}`,
    size,
    note: `${withCommas(size)} ${percent(size / games).padStart(6)}`,
  }));
  return [
    [{ heading: game.title }, { text: `${simulator.title}: ${counted(games, 'game')}, seed ${seed}.` }],
    [
      {
        text: `${simulator.success} in ${percent(rate, 2)} (95% interval ${percent(interval[0], 2)} to ${percent(interval[1], 2)}).`,
      },
      { text: `The exact chance is ${percent(exact, 4)}.` },
    ],
    [{ text: `${simulator.scoreName}, ${points(meanScore)} on average:` }, { bars }],
  ];
}
