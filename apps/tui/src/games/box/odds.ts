import type { OddsCommand } from '../../core/contract/commands.js';
import { listOutcomes } from './coach/next-rolls.js';
import { EVERY_RULE } from './flags.js';
import { describeScenario, readScenario, solveScenario } from './scenario.js';
import { spelled } from './state.js';

export const odds: OddsCommand = {
  flags: {
    '--up <tiles>': 'the standing tiles, such as 1,2,3,5 (default: all)',
    '--roll <total>': 'what the dice add up to',
    '--faces <faces>': 'the roll by its faces, such as "3 5"',
    '--goal <goal>': 'shut, sum, count, digits or win (default: shut)',
    '--beat <score>': 'play to score less than this, in place of a goal',
    '--scores <totals>': "for win: each seat's total over its finished boxes, such as 12,20",
    '--seat <seat>': 'for win: the mover, from 1 (default: 1)',
    '--round <round>': 'for win: the round, from 1 (default: 1)',
  },
  houseRules: EVERY_RULE,
  example: '--up 1,2,3,5,6,8 --roll 8',
  *answer(flags, house) {
    const scenario = readScenario(flags, house);
    const { position } = scenario;
    const valuer = yield* solveScenario(scenario);
    const { roll, dice } = position;
    const outcomes = !roll && dice ? listOutcomes({ ...position, dice }, valuer) : undefined;
    return {
      position: describeScenario(scenario),
      goal: valuer.goal,
      unit: valuer.unit,
      value: valuer.value(position),
      moves: valuer.moves(position).map(({ move, value }) => ({ move: spelled(move), value })),
      rolls: outcomes?.map(({ name, ways, flip, value }) => ({
        roll: name,
        chance: ways / 36,
        move: flip ? spelled(flip) : null,
        value,
      })),
    };
  },
};
