import { parseFaces, type Roll, toRoll } from '@boxcars/dice';
import {
  createPosition,
  legalMoves,
  needsFaces,
  newGame,
  type Position,
  type Rules,
  resolveRules,
  SCORINGS,
  standingTiles,
} from '@boxcars/shut-the-box';
import { type RankedMove, type Solution, simulateBox, solve, solveMatch } from '@boxcars/shut-the-box/solver';
import type { Odds, OddsCommand, SimulateCommand } from '../../core/contract/commands.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import { asUsage, UsageError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { atOnce } from '../../core/task.js';
import { pickValue, range } from '../../core/values.js';
import { plainTyping } from '../../text/typing.js';
import { numbersFlag } from '../numbers.js';
import { BOX_RULES, type Flags, GOAL_FLAG, goalFrom, goalText, houseText } from './flags.js';
import { houseRules } from './house-rules.js';
import { isOpenEnded, spelled } from './state.js';
import { rollName } from './words.js';

function rollFrom({ roll, faces }: Flags, { flips }: Rules): Roll | number | undefined {
  if (roll !== undefined && faces !== undefined)
    throw new UsageError('--roll and --faces each give the roll. Give only one.');
  if (faces !== undefined) return asUsage(() => toRoll(parseFaces(plainTyping(faces))));
  if (roll !== undefined && needsFaces(flips))
    throw new UsageError(`The ${flips} rule needs the faces of the roll. Use --faces, such as --faces "3 5".`);
  return roll === undefined ? undefined : pickValue('--roll', roll, range(1, 12));
}

function positionFrom(flags: Flags, rules: Rules): Position {
  const standing = flags.up === undefined ? undefined : numbersFlag('--up', flags.up, '1,2,3,5');
  const position = asUsage(() => createPosition({ rules, standing, roll: rollFrom(flags, rules) }));
  if (position.roll && legalMoves(position).length === 0)
    throw new UsageError(
      `A roll of ${rollName(position.roll, rules)} allows no flip among ${standingTiles(position.tiles).join(' ')}, so the box is already over.`,
    );
  return position;
}

function answerFor(position: Position, ranked: readonly RankedMove[], match = ''): Pick<Odds, 'position' | 'moves'> {
  const { rules, tiles, roll } = position;
  return {
    position: `${houseText(rules)}. ${match}Standing: ${standingTiles(tiles).join(' ')}. ${roll ? `Rolled ${rollName(roll, rules)}` : 'About to roll'}.`,
    moves: ranked.map(({ move, value }) => ({ move: spelled(move), value })),
  };
}

function* matchOdds(flags: Flags, house: Partial<Rules>): Task<Odds> {
  if (flags.scores === undefined)
    throw new UsageError("--goal win needs --scores, with each seat's total so far, such as 0,0.");
  const scores = numbersFlag('--scores', flags.scores, '12,20');
  const rules = asUsage(() => resolveRules({ ...house, players: scores.length }));
  const seat = pickValue('--seat', flags.seat ?? 1, range(1, scores.length)) - 1;
  const round = rules.ending === 'rounds' ? pickValue('--round', flags.round ?? 1, range(1, rules.rounds)) : 1;
  const position = { ...positionFrom(flags, rules), scores, seat, round };
  const solution = solveMatch({ rules });
  const why = solution.whyUnsolved(position);
  if (why) throw new UsageError(`There is no exact answer. ${why}`);
  yield* solution.prepare(position);
  const match = `Seat ${seat + 1} in round ${round} of ${rules.rounds}, at ${scores.join('-')}. `;
  return {
    ...answerFor(position, solution.moves(position), match),
    goal: 'chance to win',
    unit: 'chance',
    value: solution.shares(position)[seat] ?? 0,
  };
}

function boxOdds(flags: Flags, rules: Rules): Odds {
  const stray = ['scores', 'seat', 'round', 'rounds', 'shutWins', 'ending', 'limit'].find(
    (name) => flags[name] !== undefined,
  );
  if (stray) throw new UsageError(`--${stray.replace('W', '-w')} is about a match, so it needs --goal win.`);
  const named = goalFrom(flags, rules);
  const [beat, extra] = flags.beat === undefined ? [] : numbersFlag('--beat', flags.beat, '12');
  if (extra !== undefined) throw new UsageError('--beat takes one score, such as 12.');
  const position = positionFrom(flags, rules);
  const solution = solve({ rules, goal: beat === undefined ? named : { beat } });
  return {
    ...answerFor(position, solution.moves(position)),
    goal: beat !== undefined ? `chance to beat ${beat}` : goalText(named),
    unit: named === 'shut' ? 'chance' : 'score',
    value: solution.value(position),
  };
}

const EVERY_RULE = houseRules.map(({ key }) => key);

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
    if (flags.beat !== undefined && flags.goal !== undefined)
      throw new UsageError('--beat is a goal of its own. Drop it or --goal.');
    const goal = pickValue('--goal', flags.goal ?? 'shut', ['shut', ...SCORINGS, 'win']);
    return goal === 'win' ? yield* matchOdds(flags, house) : boxOdds(flags, resolveRules(house));
  },
};

/** The chance of shutting a box before the boxes that are not shut bring the total to the limit. */
function chanceToShutBefore(limit: number, scores: ReturnType<Solution['distribution']>): number {
  const byTotal = new Array<number>(limit).fill(0);
  for (let total = limit - 1; total >= 0; total--)
    byTotal[total] = scores.reduce(
      (sum, { score, chance }) => sum + chance * (score === 0 ? 1 : (byTotal[total + score] ?? 0)),
      0,
    );
  return byTotal[0] ?? 0;
}

export const simulator: SimulateCommand = {
  flags: {
    '--strategy <strategy>': 'perfect, highest or random (default: perfect)',
    ...GOAL_FLAG,
  },
  houseRules: EVERY_RULE,
  example: '--strategy highest --games 100000 --seed a',
  answer: (flags, house) =>
    atOnce(() => {
      const rules = resolveRules(house);
      const strategy = pickValue('--strategy', flags.strategy ?? 'perfect', ['perfect', 'highest', 'random'] as const);
      const solution = solve({ rules, strategy, goal: goalFrom(flags, rules) });
      const { chance } = solution.outlook(newGame(rules));
      const [{ rounds, limit, shutWins }, { scoring }, isOpen] = [rules, solution.rules, isOpenEnded(rules)];
      return {
        title: `${houseText(rules)}, played by ${strategy}`,
        success: isOpen
          ? `A box was shut before the total reached ${limit}`
          : rounds === 1
            ? 'The box was shut'
            : `One of ${rounds} boxes was shut`,
        exact: isOpen
          ? chanceToShutBefore(limit, solution.distribution(newGame(rules)))
          : rounds === 1
            ? chance
            : 1 - (1 - chance) ** rounds,
        scoreName: `The score by ${scoring}`,
        byDigits: scoring === 'digits',
        play(dice) {
          let [succeeded, score] = [false, 0];
          for (
            let round = 0;
            (isOpen ? score < limit : round < rounds) && !(succeeded && shutWins === 'yes');
            round++
          ) {
            const box = simulateBox(solution, dice);
            succeeded ||= box.standing.length === 0;
            score += box.score;
          }
          return { succeeded, score };
        },
      };
    }),
};

export const compare: CompareCommand = {
  flags: GOAL_FLAG,
  houseRules: BOX_RULES,
  builtIn: 'perfect, highest, random',
  example: 'highest perfect ada.mjs bo.mjs --tiles 10',
  loadJudge: async () => (await import('./judge.js')).judge,
};
