import { restore, type Solution, type StrategyName, solveInSteps } from '@boxcars/eyes-have-it/solver';
import type { SolverCache } from '../../core/contract/coach.js';
import { Job, type Task } from '../../core/task.js';

export const isStrategyName = (name: string): boolean => /^(classic|perfect|hold-at-[1-9]\d{0,5})$/.test(name);

// Enough for a rematch and its review, without keeping every target ever tried.
const MOST_KEPT = 4;

const jobs = new Map<string, Job<Solution>>();

function* load(name: string, options: Parameters<typeof solveInSteps>[0], solverCache: SolverCache): Task<Solution> {
  const table = solverCache(name);
  try {
    if (table) return restore(table, options);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return yield* solveInSteps(options);
}

/** From the build's tables if it made this one, and otherwise solved here and now. */
export function solutionFor(
  target: number,
  first: StrategyName,
  second: StrategyName,
  solverCache: SolverCache,
): Task<Solution> {
  const name = `eyes-${target}-${first}-${second}`;
  const job = jobs.get(name) ?? new Job(load(name, { rules: { target }, first, second }, solverCache));
  jobs.set(name, job);
  for (const oldest of [...jobs.keys()].slice(0, -MOST_KEPT)) jobs.delete(oldest);
  return job.rest();
}
