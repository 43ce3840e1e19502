import { type Roll, totalOf } from '@boxcars/dice';
import type { FlipRule } from './rules.js';

/** The values of tiles that are flipped together. */
export type Flip = readonly number[];

/** Every set of these ascending values that adds up to the total: highest tile first, then by the next highest. */
function setsAddingTo(values: readonly number[], total: number): number[][] {
  if (total === 0) return [[]];
  const sets: number[][] = [];
  for (let index = values.length - 1; index >= 0; index--) {
    const value = values[index] as number;
    if (value > total) continue;
    for (const rest of setsAddingTo(values.slice(0, index), total - value)) sets.push([...rest, value]);
  }
  return sets;
}

/** Whether a rule looks at the faces of a roll, and not only at their total. */
export const needsFaces = (rule: FlipRule | undefined): boolean => rule === 'faces' || rule === 'jackpot';

/** The one definition of a legal flip, for the game and the solver alike. Each is ascending, and the highest comes first. */
export function flipsAllowed(standing: readonly number[], roll: Roll, rule: FlipRule): Flip[] {
  const total = totalOf(roll);
  if (!needsFaces(rule)) return setsAddingTo(standing, total).filter((flip) => rule === 'any' || flip.length <= 2);
  const faces = [...new Set(roll)].sort((left, right) => left - right);
  const byFaces = rule === 'jackpot' ? faces.map((face) => [face]).reverse() : faces.length === 2 ? [faces] : [];
  return [[total], ...(roll.length === 2 ? byFaces : [])].filter((flip) =>
    flip.every((tile) => standing.includes(tile)),
  );
}
