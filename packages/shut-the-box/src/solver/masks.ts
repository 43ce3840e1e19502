/** A set of tiles as bits: tile n is bit n - 1. Flipping only clears bits, so every move leads to a smaller mask. */
export type Mask = number;

export const SHUT_BOX: Mask = 0;

export const ALL_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

function toBit(value: number): Mask {
  return 1 << (value - 1);
}

export function toMask(values: readonly number[]): Mask {
  return values.reduce((mask, value) => mask | toBit(value), 0);
}

export function toValues(mask: Mask): number[] {
  return ALL_VALUES.filter((value) => (mask & toBit(value)) !== 0);
}

export function includesAll(mask: Mask, part: Mask): boolean {
  return (mask & part) === part;
}

/** The tiles of `mask` without those of `part`, which must all be in it. */
export function removeTiles(mask: Mask, part: Mask): Mask {
  return mask ^ part;
}
