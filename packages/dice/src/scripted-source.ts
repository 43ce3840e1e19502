import { type Face, toFace } from './faces.js';
import type { DiceSource } from './source.js';

/** Thrown when a scripted source is asked for more faces than it was given. */
export class OutOfFacesError extends Error {
  override readonly name = 'OutOfFacesError';
  /** Stable across releases. */
  readonly code = 'out-of-faces';

  constructor(count: number) {
    super(`The scripted dice ran out after ${count} ${count === 1 ? 'face' : 'faces'}.`);
  }
}

/** The given faces in order, one for each die thrown, and then an `OutOfFacesError`. */
export function scriptedSource(faces: readonly number[]): DiceSource {
  if (!Array.isArray(faces)) throw new TypeError('Scripted faces are an array, such as [3, 5, 1, 1].');
  const script = Array.from(faces, toFace);
  let used = 0;
  return {
    nextFace(): Face {
      const face = script[used];
      if (face === undefined) throw new OutOfFacesError(script.length);
      used++;
      return face;
    },
  };
}
