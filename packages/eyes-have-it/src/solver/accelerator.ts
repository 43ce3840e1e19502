const SWEEPS_REMEMBERED = 8;

/** A direction shorter than this is only rounding error, and dividing by its size would magnify that. */
const SMALLEST_SQUARED_SIZE = 1e-28;

function dotProduct(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += left[index]! * right[index]!;
  return sum;
}

/** Changes `from` in place. */
function subtractScaled(from: Float64Array, vector: Float64Array, scale: number): void {
  for (let index = 0; index < from.length; index++) from[index]! -= scale * vector[index]!;
}

function subtract(left: Float64Array, right: Float64Array): Float64Array {
  const difference = left.slice();
  subtractScaled(difference, right, 1);
  return difference;
}

interface Sweep {
  readonly result: Float64Array;
  readonly change: Float64Array;
}

/**
 * Anderson acceleration. Box cars send play back to low scores, which a sweep reaches last, so plain sweeps settle
 * slowly. This mixes the last few results in the proportions that best cancel their changes.
 */
export class Accelerator {
  #recent: Sweep[] = [];

  /** Takes a table before and after a sweep, moves `after` nearer the answer, and gives the sweep's largest change. */
  improve(before: Float64Array, after: Float64Array): number {
    const latest = { result: after.slice(), change: subtract(after, before) };
    const directions: Sweep[] = [];
    for (const earlier of this.#recent) {
      const change = subtract(latest.change, earlier.change);
      const result = subtract(latest.result, earlier.result);
      // Gram-Schmidt: take out what the other directions already cover, so that each can be used alone.
      for (const known of directions) {
        const overlap = dotProduct(change, known.change) / dotProduct(known.change, known.change);
        subtractScaled(change, known.change, overlap);
        subtractScaled(result, known.result, overlap);
      }
      const squaredSize = dotProduct(change, change);
      if (squaredSize < SMALLEST_SQUARED_SIZE) continue;
      directions.push({ change, result });
      subtractScaled(after, result, dotProduct(latest.change, change) / squaredSize);
    }
    this.#recent = [latest, ...this.#recent].slice(0, SWEEPS_REMEMBERED);
    return latest.change.reduce((largest, change) => Math.max(largest, Math.abs(change)), 0);
  }
}
