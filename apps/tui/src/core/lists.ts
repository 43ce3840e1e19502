export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function sumOf<Item>(items: readonly Item[], of: (item: Item) => number = Number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}

/** The items by their keys, in order of first appearance. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The items in so many stretches, as near equal as can be. */
export function equalParts<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (part: number): number => Math.floor((part * items.length) / count);
  return range(0, count - 1).map((part) => items.slice(edge(part), edge(part + 1)));
}
