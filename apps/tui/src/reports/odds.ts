import { tiesWith } from '../core/contract/coach.js';
import type { Odds, RollOdds } from '../core/contract/commands.js';
import type { Game } from '../core/contract/game.js';
import { capitalised, percent } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { formatValue, nameGoal } from './advice.js';

const DECIMALS = 3;

function makeMovesTable(game: Game, { goal, unit, value, moves }: Odds): Block {
  const rows = moves.map((each, rank) => {
    const isBest = rank === 0 || tiesWith(value, each.value);
    const loss = formatValue(Math.abs(value - each.value), unit, DECIMALS);
    return [game.words.moveName(each.move), formatValue(each.value, unit, DECIMALS), isBest ? 'best' : loss];
  });
  return { table: [['Move', capitalised(nameGoal(goal)), 'Gives up'], ...rows], align: 'lrr' };
}

function makeRollsTable(game: Game, { goal, unit }: Odds, rolls: readonly RollOdds[]): Block {
  const rows = rolls.map(({ roll, chance, move, value }) => [
    roll,
    percent(chance),
    move ? game.words.moveName(move) : 'none',
    formatValue(value, unit, DECIMALS),
  ]);
  const headings = ['Roll', 'Chance of this roll', 'Best move', `${capitalised(nameGoal(goal))} after it`];
  return { table: [headings, ...rows], align: 'rrlr' };
}

export function reportOdds(game: Game, odds: Odds): Report {
  const opening = [
    { heading: game.title },
    { text: odds.position },
    { text: `${capitalised(nameGoal(odds.goal))} with best play: ${formatValue(odds.value, odds.unit, DECIMALS)}` },
  ];
  const tables: Block[] = [];
  if (odds.moves.length > 0) tables.push(makeMovesTable(game, odds));
  if (odds.rolls) tables.push(makeRollsTable(game, odds, odds.rolls));
  return [opening, ...tables];
}
