import { totalOf } from '@boxcars/dice';
import { needsFaces, type Position, resolveRules, standingTiles } from '@boxcars/shut-the-box';
import { listPositions, solve } from '@boxcars/shut-the-box/solver';
import type { ChartCommand, ChartRow } from '../../core/contract/commands.js';
import { BOX_RULES, GOAL_FLAG, goalFrom, goalText, houseText } from './flags.js';
import { spelled } from './state.js';

/** A total stands for all its rolls, unless the flips go by the faces. */
function rollOf({ rules, roll }: Position): ChartRow['roll'] {
  if (!roll) return null;
  return needsFaces(rules.flips ?? 'any') ? roll.toSorted() : totalOf(roll);
}

const orderOf = ({ roll }: ChartRow): number => [roll ?? 0].flat().reduce((order, each) => order * 13 + each, 0);

export const chart: ChartCommand = {
  flags: GOAL_FLAG,
  houseRules: BOX_RULES,
  example: '--goal sum --csv',
  *answer(flags, house) {
    const goal = goalFrom(flags, resolveRules(house));
    const solution = solve({ rules: house, goal });
    const { rules } = solution;
    const byStanding = new Map<string, Map<string, ChartRow>>();
    for (const position of listPositions(rules)) {
      const [standing, roll] = [standingTiles(position.tiles), rollOf(position)];
      const rows = byStanding.get(String(standing)) ?? new Map<string, ChartRow>();
      byStanding.set(String(standing), rows);
      const [best] = rows.has(String(roll)) ? [] : solution.moves(position);
      if (best) rows.set(String(roll), { standing, roll, move: spelled(best.move), value: best.value });
      yield byStanding.size / 2 ** rules.tiles;
    }
    return {
      title: houseText(rules),
      goal: goalText(goal),
      unit: goal === 'shut' ? 'chance' : 'score',
      rows: [...byStanding.values()].flatMap((rows) =>
        [...rows.values()].sort((left, right) => orderOf(left) - orderOf(right)),
      ),
    };
  },
};
