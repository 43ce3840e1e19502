import type { Strategy } from '@boxcars/eyes-have-it';
import { restore, type Solution, type StrategyName, solveInSteps } from '@boxcars/eyes-have-it/solver';
import type { SolverCache } from '../../core/contract/coach.js';
import { Recent } from '../../core/recent.js';
import { Job, type Task } from '../../core/task.js';
import { lesson } from './lesson-strategy.js';

export type BuiltIn = StrategyName | 'lesson';

export const BUILT_IN = 'classic, perfect, lesson or hold-at-N';

/** A built-in strategy as the solver takes it. The solver knows all but `lesson` by name. */
export function findStrategy<Name extends BuiltIn>(name: Name): Exclude<Name, 'lesson'> | Strategy {
  return name === 'lesson' ? lesson : (name as Exclude<Name, 'lesson'>);
}

export const isStrategyName = (name: string): boolean => /^(classic|perfect|lesson|hold-at-[1-9]\d{0,5})$/.test(name);

// Enough for a rematch and its review, without keeping every target ever tried.
const jobs = new Recent<Job<Solution>>(4);

function* load(name: string, options: Parameters<typeof solveInSteps>[0], solverCache: SolverCache): Task<Solution> {
  const table = solverCache(name);
  try {
    if (table) return restore(table, options);
  } catch (error) {
    // A table that does not fit is solved afresh.
    if (!(error instanceof RangeError)) throw error;
  }
  return yield* solveInSteps(options);
}

/** From the build's tables if it made this one, and otherwise solved here and now. */
export function loadSolution(
  target: number,
  first: BuiltIn,
  second: BuiltIn,
  solverCache: SolverCache,
): Task<Solution> {
  const name = `eyes-${target}-${first}-${second}`;
  const options = { rules: { target }, first: findStrategy(first), second: findStrategy(second) };
  const job = jobs.get(name, () => new Job(load(name, options, solverCache)));
  return job.rest();
}
