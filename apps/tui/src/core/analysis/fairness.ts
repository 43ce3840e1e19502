import { sumOf } from '../lists.js';

/** Fewer faces than this say nothing either way. */
export const ENOUGH_FACES = 60;

export interface Fairness {
  /** How often each face came up, 1 first. */
  readonly counts: readonly number[];
  /** How often fair dice come out at least this uneven. Null with too few faces. */
  readonly p: number | null;
  readonly verdict: 'too-few' | 'fair' | 'unusual' | 'suspect';
}

/** The upper tail of chi-squared with five degrees of freedom, by the series for the incomplete gamma function. */
function tailChance(statistic: number): number {
  const x = statistic / 2;
  if (x > 100) return 0;
  const GAMMA_OF_THREE_AND_A_HALF = (15 / 8) * Math.sqrt(Math.PI);
  let term = (x ** 2.5 * Math.exp(-x)) / GAMMA_OF_THREE_AND_A_HALF;
  let below = 0;
  for (let step = 3.5; step < 400; step++) {
    below += term;
    term *= x / step;
  }
  return Math.max(0, 1 - below);
}

export function fairnessOf(counts: readonly number[]): Fairness {
  const total = sumOf(counts);
  if (total < ENOUGH_FACES) return { counts, p: null, verdict: 'too-few' };
  const p = tailChance(sumOf(counts, (count) => (count - total / 6) ** 2 / (total / 6)));
  return { counts, p, verdict: p >= 0.05 ? 'fair' : p >= 0.001 ? 'unusual' : 'suspect' };
}
