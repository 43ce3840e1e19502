import type { Odds } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { capitalised, percent } from '../text/phrases.js';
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
