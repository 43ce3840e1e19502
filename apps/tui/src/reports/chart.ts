import type { ChartRow, MoveChart } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { capitalised } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { formatValue, nameGoal } from './advice.js';

const DECIMALS = 3;

function writeRoll({ roll }: ChartRow): string {
  if (roll === null) return '';
  return typeof roll === 'number' ? String(roll) : roll.join(' ');
}

export function reportChart(game: Game, { title, goal, unit, rows }: MoveChart): Report {
  const headings = ['Tiles up', 'Roll', 'Best move', capitalised(nameGoal(goal))];
  const lines = rows.map((row) => [
    row.standing.join(' '),
    writeRoll(row),
    game.words.moveName(row.move),
    formatValue(row.value, unit, DECIMALS),
  ]);
  return [[{ heading: game.title }, { text: `${title}.` }], { table: [headings, ...lines], align: 'lrlr' }];
}

export function makeChartCsv({ rows }: MoveChart): (string | number)[][] {
  const lines = rows.map((row) => [row.standing.join(' '), writeRoll(row), row.move, row.value]);
  return [['standing', 'roll', 'move', 'value'], ...lines];
}
