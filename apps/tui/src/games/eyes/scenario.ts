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
import { normaliseTyping } from '../../text/typing.js';
import { readNumbersFlag } from '../numbers.js';
import { BUILT_IN, type BuiltIn, isStrategyName, loadSolution } from './solutions.js';

/** A position and whom it is against: all that `odds` and the explorer ask about. */
export interface Scenario {
  readonly position: Position;
  /** The seat that is asked about, which plays perfectly. */
  readonly own: Seat;
  readonly opponent: BuiltIn;
  /** Whether the mover has chosen to roll again. */
  readonly isRolling?: boolean;
  /** Once the game is over. */
  readonly winner?: number | undefined;
}

export function readStrategyFlag(flag: string, text: string): BuiltIn {
  const name = normaliseTyping(text).trim().toLowerCase();
  if (name === 'hold-at-20') return 'classic';
  if (isStrategyName(name)) return name as BuiltIn;
  throw new UsageError(`${flag} must be ${BUILT_IN} with N from 1, such as hold-at-25, not ${quoted(text)}.`);
}

function readScores(text: string): Scores {
  const [first, second, ...extra] = readNumbersFlag('--scores', text, '112,74');
  if (first !== undefined && second !== undefined && extra.length === 0) return [first, second];
  throw new UsageError(`--scores takes two scores, the first seat's first, such as 112,74, not ${quoted(text)}.`);
}

function readRolls(text: string): Pair[] {
  const faces = asUsage(() => parseFaces(normaliseTyping(text)));
  if (faces.length % 2 === 1)
    throw new UsageError(`--rolls takes two faces for each roll, such as 56,45,11, not ${quoted(text)}.`);
  const rolls: Pair[] = [];
  for (let index = 0; index < faces.length; index += 2) rolls.push([faces[index], faces[index + 1]] as Pair);
  return rolls;
}

export function readScenario(flags: FlagTexts, rules: Rules): Scenario {
  const seat = (pickValue('--seat', flags.seat ?? 2, [1, 2]) - 1) as Seat;
  const opponent = readStrategyFlag('--opponent', flags.opponent ?? 'classic');
  const scores = readScores(flags.scores ?? '0,0');
  const rolls = readRolls(flags.rolls ?? '');
  const position = asUsage(() => createPosition({ rules: { target: Number(rules.target) }, scores, seat, rolls }));
  return { own: seat, opponent, position };
}

export function solveScenario({ position, own, opponent }: Scenario, solverCache: SolverCache): Task<Solution> {
  const { target } = position.rules;
  if (own === 0) return loadSolution(target, 'perfect', opponent, solverCache);
  return loadSolution(target, opponent, 'perfect', solverCache);
}
