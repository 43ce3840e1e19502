import { type Roll, totalOf } from '@boxcars/dice';
import type { FlipRule } from './rules.js';

/** The values of tiles that are flipped together. */
export type Flip = readonly number[];

/** Every set of the first `count` ascending values that adds up to the total: highest tile first, then by the next highest. */
function findSetsAddingTo(values: readonly number[], total: number, count = values.length): number[][] {
  if (total === 0) return [[]];
  const sets: number[][] = [];
  for (let index = count - 1; index >= 0; index--) {
    const value = values[index] as number;
    if (value > total) continue;
    for (const set of findSetsAddingTo(values, total - value, index)) {
      set.push(value);
      sets.push(set);
    }
  }
  return sets;
}

/** What the `faces` and `jackpot` rules would allow if every tile were standing. */
function listFlipsByFaces(roll: Roll, rule: FlipRule): Flip[] {
  const total = totalOf(roll);
  if (roll.length === 1) return [[total]];
  const low = Math.min(...roll);
  const high = Math.max(...roll);
  const isDouble = low === high;
  if (rule === 'jackpot') return isDouble ? [[total], [low]] : [[total], [high], [low]];
  return isDouble ? [[total]] : [[total], [low, high]];
}

/** Whether a rule looks at the faces of a roll, and not only at their total. */
export const needsFaces = (rule: FlipRule | undefined): boolean => rule === 'faces' || rule === 'jackpot';

/** The one definition of a legal flip, for both the game and the solver. Each is ascending, and the highest comes first. */
export function listFlips(standing: readonly number[], roll: Roll, rule: FlipRule): Flip[] {
  if (needsFaces(rule)) {
    return listFlipsByFaces(roll, rule).filter((flip) => flip.every((tile) => standing.includes(tile)));
  }
  const sets = findSetsAddingTo(standing, totalOf(roll));
  return rule === 'two' ? sets.filter((flip) => flip.length <= 2) : sets;
}
