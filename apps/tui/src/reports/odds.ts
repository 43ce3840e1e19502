import type { Simulation } from '../core/analysis/simulation.js';
import type { ChartRow, MoveChart, Odds, Simulator } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { capitalised, counted, percent, points, withCommas } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { figure } from './advice.js';

export function oddsReport(game: Game, { position, goal, unit, value, moves, rolls }: Odds): Report {
  const show = (each: number): string => figure(each, unit, 3);
  const rows = moves.map((each, rank) => {
    const loss = Math.abs(value - each.value);
    return [game.words.moveName(each.move), show(each.value), rank === 0 || loss < 1e-12 ? 'best' : show(loss)];
  });
  return [
    [{ heading: game.title }, { text: position }, { text: `${capitalised(goal)} with best play: ${show(value)}` }],
    rows.length > 0 ? { table: [['Move', capitalised(goal), 'Gives up'], ...rows], align: 'lrr' } : [],
    rolls
      ? {
          table: [
            ['Roll', 'Chance', 'Best', 'Then'],
            ...rolls.map((each) => [
              each.roll,
              percent(each.chance),
              each.move ? game.words.moveName(each.move) : 'none',
              show(each.value),
            ]),
          ],
          align: 'rrlr',
        }
      : [],
  ];
}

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

const cellsOf = ({ standing, roll }: ChartRow): string[] => [standing.join(' '), [roll ?? []].flat().join(' ')];

export function chartReport(game: Game, { title, goal, unit, rows }: MoveChart): Report {
  const lines = rows.map((row) => [...cellsOf(row), game.words.moveName(row.move), figure(row.value, unit, 3)]);
  return [
    [{ heading: game.title }, { text: `${title}.` }],
    { table: [['Standing', 'Roll', 'Best', capitalised(goal)], ...lines], align: 'lrlr' },
  ];
}

export const chartSheet = ({ rows }: MoveChart): (string | number)[][] => [
  ['standing', 'roll', 'move', 'value'],
  ...rows.map((row) => [...cellsOf(row), row.move, row.value]),
];
