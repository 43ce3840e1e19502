import type { Bin, Simulation } from '../core/analysis/simulation.js';
import type { Simulator } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { counted, percent, points, withCommas } from '../text/phrases.js';
import type { Report } from '../text/report.js';

const LONGEST_SCORE_SHOWN = 99_999;
const PERCENT_WIDTH = '100.0%'.length;

function labelBin({ from, to }: Bin): string {
  if (from === to) return String(from);
  if (to > LONGEST_SCORE_SHOWN) return `${String(to).length} digits`;
  return `${from}-${to}`;
}

export function reportSimulation(game: Game, simulator: Simulator, simulation: Simulation): Report {
  const { games, rate, exact, seed, meanScore, histogram } = simulation;
  const [low, high] = simulation.interval;
  const bars = histogram.map((bin) => ({
    label: labelBin(bin),
    size: bin.games,
    note: `${withCommas(bin.games)} ${percent(bin.games / games).padStart(PERCENT_WIDTH)}`,
  }));
  return [
    [{ heading: game.title }, { text: `${simulator.title}: ${counted(games, 'game')}, dice code ${seed}.` }],
    [
      { text: `${simulator.success} in ${percent(rate, 2)} (95% interval ${percent(low, 2)} to ${percent(high, 2)}).` },
      { text: `The exact chance is ${percent(exact, 4)}.` },
    ],
    [{ text: `${simulator.scoreName}, ${points(meanScore)} on average:` }, { bars }],
  ];
}
