import {
  createPosition,
  newGame,
  type Position,
  type Rules,
  resolveRules,
  SCORINGS,
  type Scoring,
  standingTiles,
} from '@boxcars/shut-the-box';
import { simulateBox, solve } from '@boxcars/shut-the-box/solver';
import type { OddsCommand, SimulateCommand } from '../../core/contract/commands.js';
import { asUsage, UsageError } from '../../core/errors.js';
import { atOnce } from '../../core/task.js';
import { pickValue, range } from '../../core/values.js';
import { numbersFlag } from '../numbers.js';
import { spelled } from './state.js';

function goalFrom(flags: Readonly<Record<string, string | undefined>>, { scoring }: Rules): 'shut' | Scoring {
  const goal = pickValue('--goal', flags.goal ?? 'shut', ['shut', ...SCORINGS] as const);
  if (goal === 'shut' || goal === scoring || flags.scoring === undefined) return goal;
  throw new UsageError(`--goal ${goal} and --scoring ${scoring} are two ways to score. Give only one.`);
}

const houseText = ({ tiles, oneDie }: Rules): string => `${tiles} tiles, one die ${oneDie}`;

function positionFrom(rules: Rules, up: string | undefined, roll: string | undefined): Position {
  const standing = up === undefined ? undefined : numbersFlag('--up', up, '1,2,3,5');
  const total = roll === undefined ? undefined : pickValue('--roll', roll, range(1, 12));
  return asUsage(() => createPosition({ rules, standing, roll: total }));
}

export const odds: OddsCommand = {
  flags: {
    '--up <tiles>': 'the standing tiles, such as 1,2,3,5 (default: all)',
    '--roll <total>': 'what the dice add up to',
    '--goal <goal>': 'shut, sum, count or digits (default: shut)',
    '--beat <score>': 'play to score less than this, in place of a goal',
  },
  houseRules: ['tiles', 'oneDie', 'scoring'],
  example: '--up 1,2,3,5,6,8 --roll 8',
  answer: (flags, house) =>
    atOnce(() => {
      const rules = resolveRules(house);
      if (flags.beat !== undefined && flags.goal !== undefined)
        throw new UsageError('--beat is a goal of its own. Drop it or --goal.');
      const named = goalFrom(flags, rules);
      const [beat, extra] = flags.beat === undefined ? [] : numbersFlag('--beat', flags.beat, '12');
      if (extra !== undefined) throw new UsageError('--beat takes one score, such as 12.');
      const position = positionFrom(rules, flags.up, flags.roll);
      const solution = solve({ rules, goal: beat === undefined ? named : { beat } });
      const moves = solution.moves(position).map(({ move, value }) => ({ move: spelled(move), value }));
      const standing = standingTiles(position.tiles).join(' ');
      if (position.roll && moves.length === 0)
        throw new UsageError(`Nothing among ${standing} adds up to ${flags.roll}, so the box is already over.`);
      return {
        position: `${houseText(rules)}. Standing: ${standing}. ${position.roll ? `Rolled ${flags.roll}` : 'About to roll'}.`,
        goal: beat !== undefined ? `chance to beat ${beat}` : named === 'shut' ? 'chance to shut' : `expected ${named}`,
        unit: named === 'shut' ? 'chance' : 'score',
        value: solution.value(position),
        moves,
      };
    }),
};

export const simulator: SimulateCommand = {
  flags: {
    '--strategy <strategy>': 'perfect, highest or random (default: perfect)',
    '--goal <goal>': 'what perfect plays for: shut, sum, count or digits (default: shut)',
  },
  houseRules: ['tiles', 'oneDie', 'scoring', 'rounds'],
  example: '--strategy highest --games 100000 --seed a',
  answer: (flags, house) =>
    atOnce(() => {
      const rules = resolveRules(house);
      const strategy = pickValue('--strategy', flags.strategy ?? 'perfect', ['perfect', 'highest', 'random'] as const);
      const solution = solve({ rules, strategy, goal: goalFrom(flags, rules) });
      const { chance } = solution.outlook(newGame(rules));
      const { rounds, scoring } = solution.rules;
      return {
        title: `${houseText(rules)}, played by ${strategy}`,
        success: rounds === 1 ? 'The box was shut' : `One of ${rounds} boxes was shut`,
        exact: rounds === 1 ? chance : 1 - (1 - chance) ** rounds,
        scoreName: `The score by ${scoring}`,
        byDigits: scoring === 'digits',
        play(dice) {
          let [succeeded, score] = [false, 0];
          for (let round = 0; round < rounds; round++) {
            const box = simulateBox(solution, dice);
            succeeded ||= box.standing.length === 0;
            score += box.score;
          }
          return { succeeded, score };
        },
      };
    }),
};
