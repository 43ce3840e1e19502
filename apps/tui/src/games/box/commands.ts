import type { PairOfDice } from '@boxcars/dice';
import { newGame, type Rules, resolveRules } from '@boxcars/shut-the-box';
import { type Solution, simulateBox, solve } from '@boxcars/shut-the-box/solver';
import type { FlagTexts, SimulateCommand, SimulatedResult, Simulator } from '../../core/contract/commands.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import { sumOf } from '../../core/lists.js';
import { pickValue } from '../../core/pick-value.js';
import { atOnce } from '../../core/task.js';
import { listOf } from '../../text/phrases.js';
import { describeBoxInBrief } from './describe-rules.js';
import { BOX_RULES, EVERY_RULE, findStrategy, GOAL_FLAG, readGoalFlag, STRATEGY_NAMES } from './flags.js';
import { isOpenEnded } from './state.js';

/** The chance of shutting a box before the boxes that are not shut bring the total to the limit. */
function findChanceBeforeLimit(solution: Solution, rules: Required<Rules>): number {
  const scores = solution.distribution(newGame(rules));
  const chanceByTotal = new Array<number>(rules.limit).fill(0);
  for (let total = rules.limit - 1; total >= 0; total--) {
    chanceByTotal[total] = sumOf(scores, ({ score, chance }) => {
      const isShut = score === 0;
      return isShut ? chance : chance * (chanceByTotal[total + score] ?? 0);
    });
  }
  return chanceByTotal[0] ?? 0;
}

/** What counts as a success under these rules, and its exact chance. */
function describeSuccess(solution: Solution, rules: Required<Rules>): Pick<Simulator, 'success' | 'exact'> {
  if (isOpenEnded(rules)) {
    return {
      success: `A box was shut before the total reached ${rules.limit}`,
      exact: findChanceBeforeLimit(solution, rules),
    };
  }
  const { chance } = solution.outlook(newGame(rules));
  if (rules.rounds === 1) return { success: 'The box was shut', exact: chance };
  return { success: `One of ${rules.rounds} boxes was shut`, exact: 1 - (1 - chance) ** rules.rounds };
}

function playAlone(solution: Solution, rules: Required<Rules>, dice: PairOfDice): SimulatedResult {
  let succeeded = false;
  let score = 0;
  for (let boxes = 1; ; boxes++) {
    const box = simulateBox(solution, dice);
    if (box.standing.length === 0) succeeded = true;
    score += box.score;

    const wonByShutting = succeeded && rules.shutWins === 'yes';
    const wasLastBox = isOpenEnded(rules) ? score >= rules.limit : boxes === rules.rounds;
    if (wonByShutting || wasLastBox) return { succeeded, score };
  }
}

function makeSimulator(flags: FlagTexts, rules: Required<Rules>): Simulator {
  const strategy = pickValue('--strategy', flags.strategy ?? 'perfect', STRATEGY_NAMES);
  const solution = solve({ rules, strategy: findStrategy(strategy), goal: readGoalFlag(flags, rules) });
  const { scoring } = solution.rules;
  return {
    title: `${describeBoxInBrief(rules)}, played by ${strategy}`,
    ...describeSuccess(solution, rules),
    scoreName: `The score by ${scoring}`,
    byDigits: scoring === 'digits',
    play: (dice) => playAlone(solution, rules, dice),
  };
}

export const simulator: SimulateCommand = {
  flags: {
    '--strategy <strategy>': `who plays: ${listOf(STRATEGY_NAMES, 'or')} (default: perfect)`,
    ...GOAL_FLAG,
  },
  houseRules: EVERY_RULE,
  example: '--strategy highest --games 100000 --seed a',
  answer: (flags, house) => atOnce(() => makeSimulator(flags, resolveRules(house))),
};

export const compare: CompareCommand = {
  flags: GOAL_FLAG,
  houseRules: BOX_RULES,
  builtIn: STRATEGY_NAMES.join(', '),
  example: '"class/*" highest --out marks',
  watch: { flags: {}, houseRules: EVERY_RULE, example: 'Strategy.java --seed otter' },
  loadStarters: async () => (await import('./starters.js')).starters,
  loadJudge: async () => (await import('./judge.js')).judge,
};
