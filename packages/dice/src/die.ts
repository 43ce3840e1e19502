import { type Face, toFace } from './faces.js';
import { randomSource } from './random-source.js';
import type { DiceSource } from './source.js';

/** One six-sided die. */
export class Die {
  readonly #source: DiceSource;

  /** @param source Where the faces come from. Random by default. */
  constructor(source: DiceSource = randomSource()) {
    if (typeof source?.nextFace !== 'function') {
      throw new TypeError('A die needs a source with a nextFace method, such as seededSource("otter").');
    }
    this.#source = source;
  }

  /** Throws the die. */
  roll(): Face {
    return toFace(this.#source.nextFace());
  }
}
