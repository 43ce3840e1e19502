import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SolverCache } from '../../core/contract/coach.js';
import type { Material } from '../../core/contract/teacher.js';
import type { MaterialServices } from '../../core/learn/course.js';

/** The tables that the build solved. They are only a head start, so one that is missing is solved again. */
export function openSolverCache(folder: string): SolverCache {
  return (name) => {
    try {
      return new Float64Array(new Uint8Array(readFileSync(join(folder, `${name}.f64`))).buffer);
    } catch {
      return undefined;
    }
  };
}

export function openBuiltMaterial(folder: string): MaterialServices['builtMaterial'] {
  return (game) => {
    try {
      return JSON.parse(readFileSync(join(folder, `learn-${game}.json`), 'utf8')) as Material;
    } catch {
      return undefined;
    }
  };
}
