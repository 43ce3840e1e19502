// The default box, solved from its rules alone, with nothing from the packages.

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const subsets = ([first, ...rest]) =>
  first === undefined ? [[]] : subsets(rest).flatMap((subset) => [[first, ...subset], subset]);
export const ROWS = subsets([1, 2, 3, 4, 5, 6, 7, 8, 9]).filter((row) => row.length > 0);
export const without = (up, flip) => up.filter((tile) => !flip.includes(tile));
export const hasOneDie = (up) => up.every((tile) => tile <= 6);

/** Each total that can be rolled, with its ways in 36. */
export const rollsFor = (up, isOneDie = hasOneDie(up)) =>
  isOneDie
    ? [1, 2, 3, 4, 5, 6].map((total) => [total, 6])
    : [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((total) => [total, 6 - Math.abs(total - 7)]);

const flips = new Map();
export function flipsFor(up, total) {
  const key = `${up}:${total}`;
  if (!flips.has(key))
    flips.set(
      key,
      subsets(up).filter((flip) => sum(flip) === total),
    );
  return flips.get(key);
}

/** The value of a row before its roll, and after one. `choose` plays in place of the best move. */
export function oracle(goal, { choose = undefined, mayKeepTwoDice = false } = {}) {
  const known = new Map();
  const best = goal === 'shut' ? Math.max : Math.min;
  function rolled(up, total) {
    const legal = flipsFor(up, total);
    if (legal.length === 0) return goal === 'shut' ? 0 : sum(up);
    return best(...(choose ? [choose(up, legal)] : legal).map((flip) => before(without(up, flip))));
  }
  function before(up) {
    if (up.length === 0) return goal === 'shut' ? 1 : 0;
    const on = (isOneDie) => sum(rollsFor(up, isOneDie).map(([total, ways]) => (ways / 36) * rolled(up, total)));
    if (!known.has(`${up}`)) known.set(`${up}`, best(on(hasOneDie(up)), ...(mayKeepTwoDice ? [on(false)] : [])));
    return known.get(`${up}`);
  }
  /** The flips with their values, best first. */
  const ranked = (up, total) =>
    flipsFor(up, total)
      .map((flip) => ({ flip, value: before(without(up, flip)) }))
      .sort((left, right) => (goal === 'shut' ? right.value - left.value : left.value - right.value));
  return { before, rolled, ranked };
}
