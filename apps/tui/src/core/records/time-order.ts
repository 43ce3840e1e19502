// The clocks of two machines that share a folder can differ by this much without either being wrong.
const CLOCK_SLACK_MS = 10 * 60 * 1000;

/**
 * Sorts by a time in ISO form. A time that has not come yet was written by a wrong clock and says nothing, so such an
 * item goes last. Otherwise it would stay the newest until that time came.
 */
export function sortNewestFirst<Item>(items: readonly Item[], timeOf: (item: Item) => string): Item[] {
  const now = new Date(Date.now() + CLOCK_SLACK_MS).toISOString();
  const sorted = items.toSorted((left, right) => (timeOf(left) < timeOf(right) ? 1 : -1));
  const past = sorted.filter((item) => timeOf(item) <= now);
  const future = sorted.filter((item) => timeOf(item) > now);
  return [...past, ...future];
}
