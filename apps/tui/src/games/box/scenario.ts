import { parseFaces, type Roll, toRoll } from '@boxcars/dice';
import {
  createPosition,
  legalMoves,
  needsFaces,
  type Position,
  type Rules,
  resolveRules,
  SCORINGS,
  type Scoring,
  standingTiles,
} from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';
import type { FlagTexts } from '../../core/contract/commands.js';
import { asUsage, UsageError } from '../../core/errors.js';
import { range } from '../../core/lists.js';
import { pickValue } from '../../core/pick-value.js';
import { Recent } from '../../core/recent.js';
import { spellFlagName } from '../../core/settings/house-rules.js';
import type { Task } from '../../core/task.js';
import { normaliseTyping } from '../../text/typing.js';
import { readNumbersFlag } from '../numbers.js';
import { loadMatchSolution } from './coach/coach.js';
import { makeBoxValuer, makeMatchValuer, type Valuer } from './coach/valuer.js';
import { describeBoxInBrief } from './describe-rules.js';
import { BOX_RULES, describeGoal, EVERY_RULE, readGoalFlag } from './flags.js';
import { nameRoll } from './words.js';

/** Where a box stands in a match that is played to win. */
export interface MatchObjective {
  readonly goal: 'win';
  /** Each seat's total over its finished boxes. */
  readonly scores: readonly number[];
  readonly seat: number;
  readonly round: number;
}

/** What one box is played for. To `beat` is to score less than a figure. */
export type BoxObjective = { readonly goal: 'shut' | Scoring } | { readonly goal: 'beat'; readonly beat: number };

export type Objective = BoxObjective | MatchObjective;

/** A position and what it is played for: all that `odds` and the explorer ask about. */
export interface Scenario {
  readonly position: Position;
  readonly objective: Objective;
}

function readRoll({ roll, faces }: FlagTexts, { flips }: Rules): Roll | number | undefined {
  if (roll !== undefined && faces !== undefined)
    throw new UsageError('--roll and --faces each give the roll. Give only one.');
  if (faces !== undefined) return asUsage(() => toRoll(parseFaces(normaliseTyping(faces))));
  if (roll === undefined) return undefined;
  if (needsFaces(flips))
    throw new UsageError(`The ${flips} rule needs the faces of the roll. Use --faces, such as --faces "3 5".`);
  return pickValue('--roll', roll, range(1, 12));
}

function readPosition(flags: FlagTexts, rules: Rules): Position {
  const standing = flags.up === undefined ? undefined : readNumbersFlag('--up', flags.up, '1,2,3,5');
  const position = asUsage(() => createPosition({ rules, standing, roll: readRoll(flags, rules) }));
  if (position.roll && legalMoves(position).length === 0) {
    const roll = nameRoll(position.roll, rules);
    const tiles = standingTiles(position.tiles).join(' ');
    throw new UsageError(`A roll of ${roll} allows no flip among ${tiles}, so the box is already over.`);
  }
  return position;
}

function readMatchScenario(flags: FlagTexts, house: Partial<Rules>): Scenario {
  if (flags.scores === undefined)
    throw new UsageError("--goal win needs --scores, with each seat's total so far, such as 0,0.");
  const scores = readNumbersFlag('--scores', flags.scores, '12,20');
  const rules = asUsage(() => resolveRules({ ...house, players: scores.length }));
  const seat = pickValue('--seat', flags.seat ?? 1, range(1, scores.length)) - 1;
  const round = rules.ending === 'rounds' ? pickValue('--round', flags.round ?? 1, range(1, rules.rounds)) : 1;
  return { position: readPosition(flags, rules), objective: { goal: 'win', scores, seat, round } };
}

function readScoreToBeat(text: string): number {
  const [score, extra] = readNumbersFlag('--beat', text, '12');
  if (score === undefined || extra !== undefined) throw new UsageError('--beat takes one score, such as 12.');
  return score;
}

const MATCH_RULES = EVERY_RULE.filter((key) => !BOX_RULES.includes(key));
const MATCH_FLAGS = ['scores', 'seat', 'round', ...MATCH_RULES];

export function readScenario(flags: FlagTexts, house: Partial<Rules>): Scenario {
  if (flags.beat !== undefined && flags.goal !== undefined)
    throw new UsageError('--beat is a goal of its own. Drop it or --goal.');
  const goalGiven = pickValue('--goal', flags.goal ?? 'shut', ['shut', ...SCORINGS, 'win']);
  if (goalGiven === 'win') return readMatchScenario(flags, house);
  const matchFlag = MATCH_FLAGS.find((name) => flags[name] !== undefined);
  if (matchFlag) throw new UsageError(`${spellFlagName(matchFlag)} is about a match, so it needs --goal win.`);
  const goal = readGoalFlag(flags, resolveRules(house));
  const rules = resolveRules(goal === 'shut' ? house : { ...house, scoring: goal });
  const objective: Objective =
    flags.beat === undefined ? { goal } : { goal: 'beat', beat: readScoreToBeat(flags.beat) };
  return { position: readPosition(flags, rules), objective };
}

// Enough to go back and forth between a few goals or rules.
const valuers = new Recent<Valuer>(4);

export function solveBox(rules: Rules, objective: BoxObjective): Valuer {
  return valuers.get(JSON.stringify([rules, objective]), () => {
    if (objective.goal !== 'beat')
      return makeBoxValuer(solve({ rules, goal: objective.goal }), describeGoal(objective.goal));
    const { beat } = objective;
    return makeBoxValuer(solve({ rules, goal: { beat } }), `chance to beat ${beat}`);
  });
}

/** Throws a `UsageError` where there is no exact answer. */
export function* solveScenario({ position, objective }: Scenario): Task<Valuer> {
  if (objective.goal !== 'win') return solveBox(position.rules, objective);
  const solution = loadMatchSolution(position.rules);
  const inMatch = { ...position, ...objective };
  const why = asUsage(() => solution.whyUnsolved(inMatch));
  if (why) throw new UsageError(`There is no exact answer. ${why}`);
  yield* solution.prepare(inMatch);
  return makeMatchValuer(solution, objective);
}

export function describeScenario({ position, objective }: Scenario): string {
  const { rules, tiles, roll } = position;
  const sentences = [`${describeBoxInBrief(rules)}.`];
  if (objective.goal === 'win') {
    const { seat, round, scores } = objective;
    sentences.push(`Seat ${seat + 1} in round ${round} of ${rules.rounds}, at ${scores.join('-')}.`);
  }
  sentences.push(`Standing: ${standingTiles(tiles).join(' ') || 'none'}.`);
  sentences.push(roll ? `Rolled ${nameRoll(roll, rules)}.` : 'About to roll.');
  return sentences.join(' ');
}
