/** The whole numbers from `min` to `max`, with both of them. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** Adds up the items, or a number taken from each. */
export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number = Number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

/** Puts the items with equal keys together. The groups are in the order of their first items. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Cuts a list into this many parts, whose lengths differ by at most one. */
export function splitEvenly<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (part: number): number => Math.floor((part * items.length) / count);
  return range(0, count - 1).map((part) => items.slice(edge(part), edge(part + 1)));
}

/** The items that pass a test, or all of them if none does. */
export function prefer<Item>(items: readonly Item[], isBetter: (item: Item) => boolean): readonly Item[] {
  const better = items.filter(isBetter);
  return better.length > 0 ? better : items;
}
