import type { Flags } from '../context.js';

/** How wide a line may be. One that goes to a file or to a screen reader may be of any width. */
export function measureWindow(flags: Flags): number {
  const { isTTY, columns } = process.stdout;
  // Some terminals start a new line when the last column is written.
  return isTTY && columns > 0 && !flags.plain ? columns - 1 : Number.POSITIVE_INFINITY;
}
