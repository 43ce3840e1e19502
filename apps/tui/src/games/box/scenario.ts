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
import { flagOf } from '../../core/settings/house-rules.js';
import type { Task } from '../../core/task.js';
import { plainTyping } from '../../text/typing.js';
import { numbersFlag } from '../numbers.js';
import { matchSolutionFor } from './coach/coach.js';
import { boxValuer, matchValuer, type Valuer } from './coach/valuer.js';
import { goalFrom, goalText, houseText } from './flags.js';
import { rollName } from './words.js';

/** What a box is played for. To `beat` is to score under a figure, and to `win` is within a match. */
export type Aim =
  | { readonly goal: 'shut' | Scoring }
  | { readonly goal: 'beat'; readonly beat: number }
  | { readonly goal: 'win'; readonly scores: readonly number[]; readonly seat: number; readonly round: number };

/** A position and what it is played for: all that `odds` and the explorer ask about. */
export interface Scenario {
  readonly position: Position;
  readonly aim: Aim;
}

function rollFrom({ roll, faces }: FlagTexts, { flips }: Rules): Roll | number | undefined {
  if (roll !== undefined && faces !== undefined)
    throw new UsageError('--roll and --faces each give the roll. Give only one.');
  if (faces !== undefined) return asUsage(() => toRoll(parseFaces(plainTyping(faces))));
  if (roll !== undefined && needsFaces(flips))
    throw new UsageError(`The ${flips} rule needs the faces of the roll. Use --faces, such as --faces "3 5".`);
  return roll === undefined ? undefined : pickValue('--roll', roll, range(1, 12));
}

function positionFrom(flags: FlagTexts, rules: Rules): Position {
  const standing = flags.up === undefined ? undefined : numbersFlag('--up', flags.up, '1,2,3,5');
  const position = asUsage(() => createPosition({ rules, standing, roll: rollFrom(flags, rules) }));
  if (position.roll && legalMoves(position).length === 0)
    throw new UsageError(
      `A roll of ${rollName(position.roll, rules)} allows no flip among ${standingTiles(position.tiles).join(' ')}, so the box is already over.`,
    );
  return position;
}

function scenarioInMatch(flags: FlagTexts, house: Partial<Rules>): Scenario {
  if (flags.scores === undefined)
    throw new UsageError("--goal win needs --scores, with each seat's total so far, such as 0,0.");
  const scores = numbersFlag('--scores', flags.scores, '12,20');
  const rules = asUsage(() => resolveRules({ ...house, players: scores.length }));
  const seat = pickValue('--seat', flags.seat ?? 1, range(1, scores.length)) - 1;
  const round = rules.ending === 'rounds' ? pickValue('--round', flags.round ?? 1, range(1, rules.rounds)) : 1;
  return { position: positionFrom(flags, rules), aim: { goal: 'win', scores, seat, round } };
}

export function readScenario(flags: FlagTexts, house: Partial<Rules>): Scenario {
  if (flags.beat !== undefined && flags.goal !== undefined)
    throw new UsageError('--beat is a goal of its own. Drop it or --goal.');
  if (pickValue('--goal', flags.goal ?? 'shut', ['shut', ...SCORINGS, 'win']) === 'win')
    return scenarioInMatch(flags, house);
  const stray = ['scores', 'seat', 'round', 'rounds', 'shutWins', 'ending', 'limit'].find(
    (name) => flags[name] !== undefined,
  );
  if (stray) throw new UsageError(`${flagOf(stray)} is about a match, so it needs --goal win.`);
  const goal = goalFrom(flags, resolveRules(house));
  const rules = resolveRules(goal === 'shut' ? house : { ...house, scoring: goal });
  const [beat, extra] = flags.beat === undefined ? [] : numbersFlag('--beat', flags.beat, '12');
  if (extra !== undefined) throw new UsageError('--beat takes one score, such as 12.');
  return { position: positionFrom(flags, rules), aim: beat === undefined ? { goal } : { goal: 'beat', beat } };
}

// Enough to go back and forth between a few goals or rules.
const valuers = new Recent<Valuer>(4);

/** For a goal that lies within one box. */
export function valuerWithin(rules: Rules, aim: Exclude<Aim, { goal: 'win' }>): Valuer {
  return valuers.get(JSON.stringify([rules, aim]), () =>
    aim.goal === 'beat'
      ? boxValuer(solve({ rules, goal: { beat: aim.beat } }), `chance to beat ${aim.beat}`)
      : boxValuer(solve({ rules, goal: aim.goal }), goalText(aim.goal)),
  );
}

/** Throws a `UsageError` where there is no exact answer. */
export function* valuerFor({ position, aim }: Scenario): Task<Valuer> {
  if (aim.goal !== 'win') return valuerWithin(position.rules, aim);
  const solution = matchSolutionFor(position.rules);
  const why = asUsage(() => solution.whyUnsolved({ ...position, ...aim }));
  if (why) throw new UsageError(`There is no exact answer. ${why}`);
  yield* solution.prepare({ ...position, ...aim });
  return matchValuer(solution, aim);
}

export function describeScenario({ position: { rules, tiles, roll }, aim }: Scenario): string {
  const match =
    aim.goal === 'win'
      ? `Seat ${aim.seat + 1} in round ${aim.round} of ${rules.rounds}, at ${aim.scores.join('-')}. `
      : '';
  return `${houseText(rules)}. ${match}Standing: ${standingTiles(tiles).join(' ') || 'none'}. ${roll ? `Rolled ${rollName(roll, rules)}` : 'About to roll'}.`;
}
