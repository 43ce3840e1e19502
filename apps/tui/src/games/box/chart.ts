import { totalOf } from '@boxcars/dice';
import { needsFaces, type Position, resolveRules, standingTiles } from '@boxcars/shut-the-box';
import { listPositions, type Solution, solve } from '@boxcars/shut-the-box/solver';
import type { ChartCommand, ChartRow } from '../../core/contract/commands.js';
import type { Task } from '../../core/task.js';
import { describeBoxInBrief } from './describe-rules.js';
import { BOX_RULES, describeGoal, GOAL_FLAG, readGoalFlag } from './flags.js';
import { spellMove } from './state.js';

/** A total stands for all its rolls, unless the flips go by the faces. */
function nameRoll({ rules, roll }: Position): ChartRow['roll'] {
  if (!roll) return null;
  return needsFaces(rules.flips ?? 'any') ? roll.toSorted() : totalOf(roll);
}

function listNumbers({ roll }: ChartRow): readonly number[] {
  if (roll === null) return [];
  return typeof roll === 'number' ? [roll] : roll;
}

/** The choice of dice comes first, then rolls of one number, then rolls of two, each from low to high. */
function compareRolls(left: ChartRow, right: ChartRow): number {
  const leftNumbers = listNumbers(left);
  const rightNumbers = listNumbers(right);
  if (leftNumbers.length !== rightNumbers.length) return leftNumbers.length - rightNumbers.length;
  return Number(leftNumbers.join('')) - Number(rightNumbers.join(''));
}

function* listBestMoves(solution: Solution): Task<ChartRow[]> {
  const setsOfTiles = 2 ** solution.rules.tiles;
  const rowsByTiles = new Map<string, ChartRow[]>();
  for (const position of listPositions(solution.rules)) {
    const standing = standingTiles(position.tiles);
    const roll = nameRoll(position);
    const rows = rowsByTiles.get(String(standing)) ?? [];
    rowsByTiles.set(String(standing), rows);
    if (rows.some((row) => String(row.roll) === String(roll))) continue;

    const [best] = solution.moves(position);
    if (best) rows.push({ standing, roll, move: spellMove(best.move), value: best.value });
    yield rowsByTiles.size / setsOfTiles;
  }
  return [...rowsByTiles.values()].flatMap((rows) => rows.sort(compareRolls));
}

export const chart: ChartCommand = {
  flags: GOAL_FLAG,
  houseRules: BOX_RULES,
  example: '--goal sum --csv',
  *answer(flags, house) {
    const goal = readGoalFlag(flags, resolveRules(house));
    const solution = solve({ rules: house, goal });
    return {
      title: describeBoxInBrief(solution.rules),
      goal: describeGoal(goal),
      unit: goal === 'shut' ? 'chance' : 'score',
      rows: yield* listBestMoves(solution),
    };
  },
};
