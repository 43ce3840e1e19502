import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Face } from './faces.js';
import type { DiceSource } from './source.js';

// Every constant in this file is frozen: a seed gives the same dice in every release.

/** One for each of the four words of the generator's state. */
const HASH_STARTS = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

/** The largest multiple of six that fits 30 bits. Using draws past it would favour the low faces. */
const FAIR_DRAWS = 2 ** 30 - (2 ** 30 % 6);

/** MurmurHash3's finaliser: each bit of the input changes about half the bits of the output. */
function mixBits(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The name is hashed into all 128 bits of state, because similar states give similar first numbers. */
function createStream(name: string): RandomGenerator {
  const state = HASH_STARTS.map((start) => {
    let hash = start;
    for (let index = 0; index < name.length; index++) hash = mixBits((hash ^ name.charCodeAt(index)) + start);
    return hash;
  });
  return xoroshiro128plusFromState(state);
}

/**
 * Repeatable faces: one seed gives the same dice in every release, and `7` is the same seed as `"7"`.
 * Each turn has a stream of its own, and a single die uses up two faces, so no choice changes the dice to come.
 */
export function seededSource(seed: string | number): DiceSource {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new TypeError(`A seed is a string or a finite number, not ${String(seed)}.`);
  }
  const text = String(seed).normalize('NFC');
  let gamePrefix = '';
  let stream = createStream(`:${text}`);
  function nextFace(): Face {
    for (;;) {
      // The generator's lowest bits are its weakest, and 30 bits stay a fast integer.
      const draw = stream.next() >>> 2;
      if (draw < FAIR_DRAWS) return ((draw % 6) + 1) as Face;
    }
  }
  return {
    nextFace,
    skipFace: nextFace,
    startTurn(round: number, seat: number): void {
      stream = createStream(`${gamePrefix}${round}.${seat}:${text}`);
    },
    startGame(number: number): void {
      gamePrefix = number > 1 ? `${number}/` : '';
    },
  };
}
