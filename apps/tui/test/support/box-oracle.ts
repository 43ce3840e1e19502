// The default box, solved from its rules alone, with nothing from the packages.

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function listSubsets(tiles) {
  if (tiles.length === 0) return [[]];
  const [first, ...rest] = tiles;
  return listSubsets(rest).flatMap((subset) => [[first, ...subset], subset]);
}

/** Every set of tiles that can be up. */
export const ROWS = listSubsets([1, 2, 3, 4, 5, 6, 7, 8, 9]).filter((row) => row.length > 0);
export const without = (up, flip) => up.filter((tile) => !flip.includes(tile));
export const hasOneDie = (up) => up.every((tile) => tile <= 6);

/** Each total that can be rolled, with its ways in 36. */
export function listRolls(up, isOneDie = hasOneDie(up)) {
  if (isOneDie) return [1, 2, 3, 4, 5, 6].map((total) => [total, 6]);
  return [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((total) => [total, 6 - Math.abs(total - 7)]);
}

const knownFlips = new Map();

export function listFlips(up, total) {
  const key = `${up}:${total}`;
  if (!knownFlips.has(key)) {
    const usable = up.filter((tile) => tile <= total);
    knownFlips.set(
      key,
      listSubsets(usable).filter((flip) => sum(flip) === total),
    );
  }
  return knownFlips.get(key);
}

/** Values rows of tiles for the goal `shut` or `sum`. `choose` plays in place of the best move. */
export function makeOracle(goal, { choose = undefined, mayKeepTwoDice = false } = {}) {
  const known = new Map();
  const isToShut = goal === 'shut';
  const best = isToShut ? Math.max : Math.min;

  /** The value once the dice show this total. */
  function rolled(up, total) {
    const legal = listFlips(up, total);
    if (legal.length === 0) return isToShut ? 0 : sum(up);
    const tried = choose ? [choose(up, legal)] : legal;
    return best(...tried.map((flip) => before(without(up, flip))));
  }

  function averageRolls(up, isOneDie) {
    return sum(listRolls(up, isOneDie).map(([total, ways]) => (ways / 36) * rolled(up, total)));
  }

  /** The value before the dice are thrown. */
  function before(up) {
    if (up.length === 0) return isToShut ? 1 : 0;
    const key = String(up);
    if (!known.has(key)) {
      const usual = averageRolls(up, hasOneDie(up));
      known.set(key, mayKeepTwoDice ? best(usual, averageRolls(up, false)) : usual);
    }
    return known.get(key);
  }

  /** The flips with their values, best first. */
  function ranked(up, total) {
    const valued = listFlips(up, total).map((flip) => ({ flip, value: before(without(up, flip)) }));
    return valued.sort((left, right) => (isToShut ? right.value - left.value : left.value - right.value));
  }

  return { before, rolled, ranked };
}
