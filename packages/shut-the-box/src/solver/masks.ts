/** A set of tiles as bits: tile n is bit n - 1. Flipping only clears bits, so every move leads to a smaller mask. */
export type Mask = number;

export const ALL_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function maskOf(values: readonly number[]): Mask {
  return values.reduce((mask, value) => mask | (1 << (value - 1)), 0);
}

export function valuesOf(mask: Mask): number[] {
  return ALL_VALUES.filter((value) => mask & (1 << (value - 1)));
}
