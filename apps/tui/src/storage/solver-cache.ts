import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SolverCache } from '../core/contract/coach.js';

/** The tables that the build solved. They are only a head start, so one that is missing is solved again. */
export function solverCacheIn(folder: string): SolverCache {
  return (name) => {
    try {
      return new Float64Array(new Uint8Array(readFileSync(join(folder, `${name}.f64`))).buffer);
    } catch {
      return undefined;
    }
  };
}
