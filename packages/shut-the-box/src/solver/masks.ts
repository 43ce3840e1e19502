import { type DiceCount, totalDistribution } from '@boxcars/dice';
import { setsAddingTo } from '../tiles.js';

/** A set of tiles as bits: tile n is bit n - 1. Flipping only clears bits, so every move leads to a smaller mask. */
export type Mask = number;

const ALL_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function maskOf(values: readonly number[]): Mask {
  return values.reduce((mask, value) => mask | (1 << (value - 1)), 0);
}

export function valuesOf(mask: Mask): number[] {
  return ALL_VALUES.filter((value) => mask & (1 << (value - 1)));
}

/** By total, every flip of a twelve-tile box, highest tiles first. */
export const FLIPS: readonly (readonly Mask[])[] = [0, ...ALL_VALUES].map((total) =>
  setsAddingTo(ALL_VALUES, total).map(maskOf),
);

export const TOTALS = { 1: totalDistribution(1), 2: totalDistribution(2) } as const satisfies Record<
  DiceCount,
  unknown
>;
