const MEMORY = 8;

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += left[index]! * right[index]!;
  return sum;
}

function subtractScaled(from: Float64Array, vector: Float64Array, scale: number): Float64Array {
  for (let index = 0; index < from.length; index++) from[index]! -= scale * vector[index]!;
  return from;
}

interface Sweep {
  readonly result: Float64Array;
  readonly change: Float64Array;
}

/**
 * Anderson acceleration. Box cars send play back to low scores, which a sweep reaches last, so plain sweeps close in
 * slowly. This mixes the last few results in the proportions that best cancel their changes.
 */
export class Accelerator {
  #recent: Sweep[] = [];

  /** Takes a table before and after a sweep, moves `after` nearer the fixed point, and gives the sweep's largest change. */
  improve(before: Float64Array, after: Float64Array): number {
    const latest = { result: after.slice(), change: subtractScaled(after.slice(), before, 1) };
    const basis: Sweep[] = [];
    for (const earlier of this.#recent) {
      const change = subtractScaled(latest.change.slice(), earlier.change, 1);
      const result = subtractScaled(latest.result.slice(), earlier.result, 1);
      // Gram-Schmidt, so that each direction's share can be read off alone.
      for (const known of basis) {
        const overlap = dot(change, known.change) / dot(known.change, known.change);
        subtractScaled(change, known.change, overlap);
        subtractScaled(result, known.result, overlap);
      }
      const size = dot(change, change);
      if (size < 1e-28) continue;
      basis.push({ change, result });
      subtractScaled(after, result, dot(latest.change, change) / size);
    }
    this.#recent = [latest, ...this.#recent].slice(0, MEMORY);
    return latest.change.reduce((largest, change) => Math.max(largest, Math.abs(change)), 0);
  }
}
