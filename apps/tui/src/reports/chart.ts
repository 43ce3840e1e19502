import type { ChartRow, MoveChart } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { capitalised } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { figure } from './advice.js';

const cellsOf = ({ standing, roll }: ChartRow): string[] => [standing.join(' '), [roll ?? []].flat().join(' ')];

export function chartReport(game: Game, { title, goal, unit, rows }: MoveChart): Report {
  const lines = rows.map((row) => [...cellsOf(row), game.words.moveName(row.move), figure(row.value, unit, 3)]);
  return [
    [{ heading: game.title }, { text: `${title}.` }],
    { table: [['Standing', 'Roll', 'Best', capitalised(goal)], ...lines], align: 'lrlr' },
  ];
}

export const chartCsv = ({ rows }: MoveChart): (string | number)[][] => [
  ['standing', 'roll', 'move', 'value'],
  ...rows.map((row) => [...cellsOf(row), row.move, row.value]),
];
