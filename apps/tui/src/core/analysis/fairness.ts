// Whether dice look fair, by a chi-squared test of how often each face came up.
import { sumOf } from '../lists.js';

/** Fewer faces than this say nothing either way. */
export const ENOUGH_FACES = 60;

const UNUSUAL_BELOW = 0.05;
const SUSPECT_BELOW = 0.001;

export interface Fairness {
  /** How often each face came up, 1 first. */
  readonly counts: readonly number[];
  /** How often fair dice come out at least this uneven. Null with too few faces. */
  readonly p: number | null;
  readonly verdict: 'too-few' | 'fair' | 'unusual' | 'suspect';
}

const GAMMA_OF_THREE_AND_A_HALF = (15 / 8) * Math.sqrt(Math.PI);

// Past this the chance is too small for a number to hold. Below it, this many terms are more than the series needs.
const LARGEST_STATISTIC = 200;
const TERMS = 400;

/** The upper tail of chi-squared with five degrees of freedom, by the series for the incomplete gamma function. */
function computeTailChance(statistic: number): number {
  if (statistic > LARGEST_STATISTIC) return 0;
  const half = statistic / 2;
  let term = (half ** 2.5 * Math.exp(-half)) / GAMMA_OF_THREE_AND_A_HALF;
  let chanceBelow = 0;
  for (let divisor = 3.5; divisor < TERMS; divisor++) {
    chanceBelow += term;
    term *= half / divisor;
  }
  return Math.max(0, 1 - chanceBelow);
}

function chooseVerdict(p: number): Fairness['verdict'] {
  if (p < SUSPECT_BELOW) return 'suspect';
  if (p < UNUSUAL_BELOW) return 'unusual';
  return 'fair';
}

export function testFairness(counts: readonly number[]): Fairness {
  const total = sumOf(counts);
  if (total < ENOUGH_FACES) return { counts, p: null, verdict: 'too-few' };
  const expected = total / counts.length;
  const statistic = sumOf(counts, (count) => (count - expected) ** 2 / expected);
  const p = computeTailChance(statistic);
  return { counts, p, verdict: chooseVerdict(p) };
}
