// The Park-Miller generator. Its start is fixed, so that a strategy is accepted or refused on every run alike.
const MULTIPLIER = 48_271;
const MODULUS = 2 ** 31 - 1;

/** The numbers from 0 to `count - 1` in a mixed order, which is the same on every run. */
export function shuffleIndexes(count: number): Int32Array {
  const indexes = new Int32Array(count);
  let random = 1;
  for (let index = 0; index < count; index++) {
    random = (random * MULTIPLIER) % MODULUS;
    const place = random % (index + 1);
    indexes[index] = indexes[place]!;
    indexes[place] = index;
  }
  return indexes;
}
