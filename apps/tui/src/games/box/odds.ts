import type { Position } from '@boxcars/shut-the-box';
import type { OddsCommand, RollOdds } from '../../core/contract/commands.js';
import { listOutcomes } from './coach/next-rolls.js';
import type { Valuer } from './coach/valuer.js';
import { EVERY_RULE } from './flags.js';
import { describeScenario, readScenario, solveScenario } from './scenario.js';
import { spellMove } from './state.js';

const WAYS_TWO_DICE_FALL = 36;

/** Undefined unless the dice are about to be thrown, and their number is settled. */
function listNextRolls(position: Position, valuer: Valuer): RollOdds[] | undefined {
  const { roll, dice } = position;
  if (roll || !dice) return undefined;
  return listOutcomes({ ...position, dice }, valuer).map(({ name, ways, flip, value }) => ({
    roll: name,
    chance: ways / WAYS_TWO_DICE_FALL,
    move: flip ? spellMove(flip) : null,
    value,
  }));
}

export const odds: OddsCommand = {
  flags: {
    '--up <tiles>': 'the tiles that are up, such as 1,2,3,5 (default: all)',
    '--roll <total>': 'what the dice add up to',
    '--faces <faces>': 'the faces of the dice, such as "3 5", in place of --roll',
    '--goal <goal>': 'what you play for: shut, sum, count, digits or win (default: shut)',
    '--beat <score>': 'play to score less than this, in place of --goal',
    '--scores <totals>': "with --goal win: each player's total from their finished boxes, such as 12,20",
    '--seat <seat>': 'with --goal win: whose turn it is, counting from 1 (default: 1)',
    '--round <round>': 'with --goal win: which round it is, counting from 1 (default: 1)',
  },
  houseRules: EVERY_RULE,
  example: '--up 1,2,3,5,6,8 --roll 8',
  *answer(flags, house) {
    const scenario = readScenario(flags, house);
    const { position } = scenario;
    const valuer = yield* solveScenario(scenario);
    return {
      position: describeScenario(scenario),
      goal: valuer.goal,
      unit: valuer.unit,
      value: valuer.value(position),
      moves: valuer.moves(position).map(({ move, value }) => ({ move: spellMove(move), value })),
      rolls: listNextRolls(position, valuer),
    };
  },
};
