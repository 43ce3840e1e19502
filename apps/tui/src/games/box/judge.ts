import {
  createTiles,
  newGame,
  type Position,
  type Rules,
  resolveRules,
  type StrategyWithMoves,
  standingTiles,
} from '@boxcars/shut-the-box';
import { type Goal, slipsOf, solve } from '@boxcars/shut-the-box/solver';
import type { Column, Judge } from '../../core/contract/judge.js';
import { atOnce } from '../../core/task.js';
import { goalFrom, houseText, STRATEGY_NAMES, strategyNamed } from './flags.js';
import { spelled } from './state.js';

const positionText = (standing: readonly number[], roll: readonly number[]): string =>
  `${standing.join(' ')} up, ${roll.length > 0 ? `rolled ${roll.join(' and ')}` : 'about to roll'}`;

export const judge: Judge<Position, undefined> = {
  terms: (flags, house) =>
    atOnce(() => {
      const rules = resolveRules(house);
      const goal = goalFrom(flags, rules);
      const chance: Column = { key: 'chance', title: 'Chance to shut', unit: 'chance' };
      const score: Column = {
        key: 'meanScore',
        title: `Mean ${goal === 'shut' ? rules.scoring : goal}`,
        unit: 'score',
      };
      return {
        title: houseText(rules),
        rules: house,
        goal,
        columns: goal === 'shut' ? [chance, score] : [score, chance],
        aboutSlips: `Each loss is in ${goal === 'shut' ? 'the chance to shut' : `the mean ${goal}`}. Rolls that allow the same flips count together.`,
      };
    }),
  isBuiltIn: (name) => STRATEGY_NAMES.some((each) => each === name),
  study({ rules: house, goal }, strategy) {
    const rules: Rules = resolveRules(house);
    const solution = solve({
      rules,
      goal: goal as Goal,
      strategy: typeof strategy === 'string' ? strategyNamed(strategy) : (strategy as StrategyWithMoves),
    });
    const { chance, expectedScore } = solution.outlook(newGame(solution.rules));
    const slips = slipsOf(solution).map(({ position: { tiles, roll }, move, better, ...size }) => ({
      position: positionText(standingTiles(tiles), roll ?? []),
      move: spelled(move),
      better: spelled(better),
      ...size,
    }));
    return { figures: { chance, meanScore: expectedScore }, slips, answers: undefined };
  },
  note({ tiles, roll }, slots) {
    slots[0] = tiles.reduce((bits, { value, state }) => (state === 'flipped' ? bits : bits | (1 << value)), 0);
    slots[1] = roll?.[0] ?? 0;
    slots[2] = roll?.[1] ?? 0;
  },
  readNote: ([bits = 0, first = 0, second = 0]) =>
    positionText(
      standingTiles(createTiles(12)).filter((value) => bits & (1 << value)),
      [first, second].filter(Boolean),
    ),
};
