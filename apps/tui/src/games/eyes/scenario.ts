import { type Pair, parseFaces } from '@boxcars/dice';
import { createPosition, type Position, type Scores, type Seat } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { SolverCache } from '../../core/contract/coach.js';
import type { FlagTexts } from '../../core/contract/commands.js';
import type { Rules } from '../../core/contract/game.js';
import { asUsage, UsageError } from '../../core/errors.js';
import { pickValue } from '../../core/pick-value.js';
import type { Task } from '../../core/task.js';
import { quoted } from '../../text/safe.js';
import { plainTyping } from '../../text/typing.js';
import { numbersFlag } from '../numbers.js';
import { BUILT_IN, type BuiltIn, isStrategyName, solutionFor } from './solutions.js';

/** A position and whom it is against: all that `odds` and the explorer ask about. */
export interface Scenario {
  readonly position: Position;
  /** The seat that is asked about, which plays perfectly. */
  readonly own: Seat;
  readonly opponent: BuiltIn;
  /** Whether the mover has chosen to roll again. */
  readonly isRolling?: boolean;
  /** At the end of a line. */
  readonly winner?: number | undefined;
}

export function strategyFlag(flag: string, text: string): BuiltIn {
  const name = plainTyping(text).trim().toLowerCase();
  if (isStrategyName(name)) return (name === 'hold-at-20' ? 'classic' : name) as BuiltIn;
  throw new UsageError(`${flag} must be ${BUILT_IN} with N from 1, such as hold-at-25, not ${quoted(text)}.`);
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

export function readScenario(flags: FlagTexts, rules: Rules): Scenario {
  const seat = (pickValue('--seat', flags.seat ?? 2, [1, 2]) - 1) as Seat;
  const opponent = strategyFlag('--opponent', flags.opponent ?? 'classic');
  const [scores, rolls] = [scoresFlag(flags.scores ?? '0,0'), rollsFlag(flags.rolls ?? '')];
  return {
    own: seat,
    opponent,
    position: asUsage(() => createPosition({ rules: { target: Number(rules.target) }, scores, seat, rolls })),
  };
}

export function solutionAt({ position: { rules }, own, opponent }: Scenario, solverCache: SolverCache): Task<Solution> {
  return solutionFor(rules.target, own === 0 ? 'perfect' : opponent, own === 0 ? opponent : 'perfect', solverCache);
}
