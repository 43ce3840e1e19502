import { newGame, resolveRules } from '@boxcars/shut-the-box';
import { type Solution, simulateBox, solve } from '@boxcars/shut-the-box/solver';
import type { SimulateCommand } from '../../core/contract/commands.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import { pickValue } from '../../core/pick-value.js';
import { atOnce } from '../../core/task.js';
import { listOf } from '../../text/phrases.js';
import { BOX_RULES, EVERY_RULE, GOAL_FLAG, goalFrom, houseText, STRATEGY_NAMES, strategyNamed } from './flags.js';
import { isOpenEnded } from './state.js';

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
    '--strategy <strategy>': `${listOf(STRATEGY_NAMES, 'or')} (default: perfect)`,
    ...GOAL_FLAG,
  },
  houseRules: EVERY_RULE,
  example: '--strategy highest --games 100000 --seed a',
  answer: (flags, house) =>
    atOnce(() => {
      const rules = resolveRules(house);
      const strategy = pickValue('--strategy', flags.strategy ?? 'perfect', STRATEGY_NAMES);
      const solution = solve({ rules, strategy: strategyNamed(strategy), goal: goalFrom(flags, rules) });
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
  builtIn: STRATEGY_NAMES.join(', '),
  example: 'highest perfect ada.mjs bo.mjs --tiles 10',
  loadJudge: async () => (await import('./judge.js')).judge,
};
