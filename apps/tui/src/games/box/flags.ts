// What the box's commands share in reading their flags.
import { type Rules, SCORINGS, type Scoring, type Strategy } from '@boxcars/shut-the-box';
import type { StrategyName } from '@boxcars/shut-the-box/solver';
import type { FlagTexts } from '../../core/contract/commands.js';
import { UsageError } from '../../core/errors.js';
import { pickValue } from '../../core/pick-value.js';
import { houseRules, rulesOfOneBox } from './house-rules.js';
import { lesson, low } from './lesson-strategy.js';

/** What `--goal` asks for. A goal such as `count` is itself a way of scoring, so `--scoring` must not name another. */
export function readGoalFlag(flags: FlagTexts, { scoring }: Rules): 'shut' | Scoring {
  const goal = pickValue('--goal', flags.goal ?? 'shut', ['shut', ...SCORINGS] as const);
  if (goal === 'shut' || goal === scoring || flags.scoring === undefined) return goal;
  throw new UsageError(`--goal ${goal} and --scoring ${scoring} are two ways to score. Give only one.`);
}

export function describeGoal(goal: 'shut' | Scoring): string {
  if (goal === 'shut') return 'chance to shut';
  return goal === 'sum' ? 'expected score' : `expected score by ${goal}`;
}

export const GOAL_FLAG = { '--goal <goal>': 'what perfect plays for: shut, sum, count or digits (default: shut)' };

/** The house rules that bear on a single box. */
export const BOX_RULES = rulesOfOneBox.map(({ key }) => key);

export const EVERY_RULE = houseRules.map(({ key }) => key);

export const STRATEGY_NAMES = ['perfect', 'highest', 'random', 'lesson', 'low'] as const;

/** The lessons' strategies belong to the app. The solver knows the others by their names. */
export function findStrategy(name: string): StrategyName | Strategy {
  if (name === 'lesson') return lesson;
  if (name === 'low') return low;
  return name as StrategyName;
}
