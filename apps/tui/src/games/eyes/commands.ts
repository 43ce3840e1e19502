import { type Pair, parseFaces } from '@boxcars/dice';
import { createPosition, newGame, type Scores, type Seat, stakeOf } from '@boxcars/eyes-have-it';
import { type StrategyName, simulateGame } from '@boxcars/eyes-have-it/solver';
import type { OddsCommand, SimulateCommand } from '../../core/contract/commands.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import { asUsage, UsageError } from '../../core/errors.js';
import { pickValue } from '../../core/values.js';
import { counted } from '../../text/phrases.js';
import { quoted } from '../../text/safe.js';
import { plainTyping } from '../../text/typing.js';
import { numbersFlag } from '../numbers.js';
import { isStrategyName, solutionFor } from './solutions.js';

function strategyFlag(flag: string, text: string): StrategyName {
  const name = plainTyping(text).trim().toLowerCase();
  if (isStrategyName(name)) return (name === 'hold-at-20' ? 'classic' : name) as StrategyName;
  throw new UsageError(
    `${flag} must be classic, perfect or hold-at-N with N from 1, such as hold-at-25, not ${quoted(text)}.`,
  );
}

function scoresFlag(text: string): Scores {
  const [first, second, ...extra] = numbersFlag('--scores', text, '112,74');
  if (first !== undefined && second !== undefined && extra.length === 0) return [first, second];
  throw new UsageError(`--scores takes two scores, the first seat's first, such as 112,74, not ${quoted(text)}.`);
}

function rollsFlag(text: string): Pair[] {
  const faces = asUsage(() => parseFaces(plainTyping(text)));
  if (faces.length % 2 === 1)
    throw new UsageError(`--rolls takes two faces for each roll, such as 56,45,11, not ${quoted(text)}.`);
  return faces.flatMap((face, index) => (index % 2 === 1 ? [[faces[index - 1], face] as Pair] : []));
}

export const odds: OddsCommand = {
  flags: {
    '--scores <a,b>': "both scores, the first seat's first",
    '--seat <seat>': 'the mover: 1 or 2 (default: 2)',
    '--rolls <faces>': "the turn's rolls so far, such as 56,45,11",
    '--opponent <strategy>': 'classic, perfect or hold-at-N (default: classic)',
  },
  houseRules: ['target'],
  example: '--scores 112,74 --rolls 56,45,11',
  *answer(flags, rules, solverCache) {
    const target = Number(rules.target);
    const seat = (pickValue('--seat', flags.seat ?? 2, [1, 2]) - 1) as Seat;
    const opponent = strategyFlag('--opponent', flags.opponent ?? 'classic');
    const [scores, rolls] = [scoresFlag(flags.scores ?? '0,0'), rollsFlag(flags.rolls ?? '')];
    const isStart = flags.scores === undefined && rolls.length === 0;
    const position = asUsage(() => createPosition({ rules: { target }, scores, seat: isStart ? 0 : seat, rolls }));
    const solution = yield* solutionFor(
      target,
      seat === 0 ? 'perfect' : opponent,
      seat === 0 ? opponent : 'perfect',
      solverCache,
    );
    const turn =
      rolls.length > 0 ? `${stakeOf(position.turn)} at stake after ${counted(rolls.length, 'roll')}` : 'about to roll';
    const moment = isStart ? 'before the game begins' : `at ${scores.join('-')}, ${turn}`;
    return {
      position: `First to ${target} against ${opponent}. Seat ${seat + 1} ${moment}.`,
      goal: 'chance to win',
      unit: 'chance',
      value: solution.value(position, seat),
      moves: solution.moves(position),
    };
  },
};

export const simulator: SimulateCommand = {
  flags: {
    '--first <strategy>': 'classic, perfect or hold-at-N (default: classic)',
    '--second <strategy>': 'likewise (default: perfect)',
  },
  houseRules: ['target'],
  example: '--first classic --second hold-at-25 --games 100000 --seed a',
  *answer(flags, rules, solverCache) {
    const target = Number(rules.target);
    const [first, second] = [
      strategyFlag('--first', flags.first ?? 'classic'),
      strategyFlag('--second', flags.second ?? 'perfect'),
    ];
    const solution = yield* solutionFor(target, first, second, solverCache);
    return {
      title: `First to ${target}, ${first} against ${second}`,
      success: 'The first seat won',
      exact: solution.value(newGame({ target })),
      scoreName: "The first seat's score",
      byDigits: false,
      play(dice) {
        const { scores, winner } = simulateGame(solution, dice);
        return { succeeded: winner === 0, score: scores[0] };
      },
    };
  },
};

export const compare: CompareCommand = {
  flags: {},
  houseRules: ['target'],
  builtIn: 'classic, perfect, hold-at-N with N from 1',
  example: 'classic hold-at-25 ada.mjs --target 100',
  loadJudge: async () => (await import('./judge.js')).judge,
};
