import type { Face } from './faces.js';
import type { DiceSource } from './source.js';

// Web Crypto is a global in browsers and in Node; this is all that is used of it.
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

// The largest multiple of six that fits a byte. Using bytes past it would favour the low faces.
const FAIR_BYTES = 252;

// Asking the platform for each byte alone would be slow.
const BYTES_AT_A_TIME = 256;

/** Unbiased, unpredictable faces from the platform's cryptographic generator. */
export function randomSource(): DiceSource {
  const bytes = new Uint8Array(BYTES_AT_A_TIME);
  let used = bytes.length;
  return {
    nextFace(): Face {
      for (;;) {
        if (used === bytes.length) {
          crypto.getRandomValues(bytes);
          used = 0;
        }
        const byte = bytes[used] as number;
        used += 1;
        if (byte < FAIR_BYTES) return ((byte % 6) + 1) as Face;
      }
    },
  };
}
