import { newGame, stakeOf } from '@boxcars/eyes-have-it';
import { simulateGame } from '@boxcars/eyes-have-it/solver';
import type { OddsCommand, SimulateCommand } from '../../core/contract/commands.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import { counted } from '../../text/phrases.js';
import { readScenario, readStrategyFlag, solveScenario } from './scenario.js';
import { BUILT_IN, loadSolution } from './solutions.js';

export const odds: OddsCommand = {
  flags: {
    '--scores <a,b>': "both scores, starting with the first seat's",
    '--seat <seat>': 'whose turn it is: 1 or 2 (default: 2)',
    '--rolls <faces>': 'the rolls made so far this turn, such as 56,45,11',
    '--opponent <strategy>': `how the other seat plays: ${BUILT_IN} (default: classic)`,
  },
  houseRules: ['target'],
  example: '--scores 112,74 --rolls 56,45,11',
  *answer(flags, rules, solverCache) {
    const scenario = readScenario(flags, rules);
    const { position, opponent } = scenario;
    const { scores, turn, seat } = position;
    const solution = yield* solveScenario(scenario, solverCache);
    const doing =
      turn.rollCount > 0 ? `${stakeOf(turn)} at stake after ${counted(turn.rollCount, 'roll')}` : 'about to roll';
    // With no position given, the game has yet to begin, and so the first seat is to roll.
    const isStart = flags.scores === undefined && turn.rollCount === 0;
    const moment = isStart ? 'before the game begins' : `at ${scores.join('-')}, ${doing}`;
    return {
      position: `First to ${rules.target} against ${opponent}. Seat ${seat + 1} ${moment}.`,
      goal: 'chance to win',
      unit: 'chance',
      value: solution.value(isStart ? { ...position, seat: 0 } : position, seat),
      moves: solution.moves(position),
    };
  },
};

export const simulator: SimulateCommand = {
  flags: {
    '--first <strategy>': `who sits first: ${BUILT_IN} (default: classic)`,
    '--second <strategy>': 'who sits second, from the same list (default: perfect)',
  },
  houseRules: ['target'],
  example: '--first classic --second hold-at-25 --games 100000 --seed a',
  *answer(flags, rules, solverCache) {
    const target = Number(rules.target);
    const first = readStrategyFlag('--first', flags.first ?? 'classic');
    const second = readStrategyFlag('--second', flags.second ?? 'perfect');
    const solution = yield* loadSolution(target, first, second, solverCache);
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
  builtIn: 'classic, perfect, lesson, hold-at-N with N from 1',
  example: 'Strategy.java classic hold-at-25 --target 100',
  watch: {
    flags: { '--opponent <strategy>': `who sits first: ${BUILT_IN} (default: classic)` },
    houseRules: ['target'],
    example: 'strategy.py --opponent hold-at-25',
  },
  loadStarters: async () => (await import('./starters.js')).starters,
  loadJudge: async () => (await import('./judge.js')).judge,
};
