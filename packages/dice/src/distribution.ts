import { type DiceCount, FACES, type Pair, type Roll, toRoll, totalOf } from './faces.js';

/** Exact odds: an outcome's chance is its `weight` divided by `totalWeight`, both whole numbers. */
export interface Distribution<Value> {
  readonly outcomes: readonly { readonly value: Value; readonly weight: number }[];
  readonly totalWeight: number;
}

function listRolls(count: DiceCount): Roll[] {
  if (count === 1) return FACES.map((face) => [face]);
  return FACES.flatMap((first) => FACES.map((second): Pair => [first, second]));
}

/** The 36 ordered pairs, each of weight 1. */
export function rollDistribution(count?: 2): Distribution<Pair>;
/** The 6 or 36 ordered rolls of one die or two, each of weight 1. */
export function rollDistribution(count: DiceCount): Distribution<Roll>;
export function rollDistribution(count: DiceCount = 2): Distribution<Roll> {
  if (count !== 1 && count !== 2) throw new RangeError(`A roll has 1 or 2 dice, not ${String(count)}.`);
  const outcomes = listRolls(count).map((faces) => ({ value: toRoll(faces), weight: 1 }));
  return { outcomes, totalWeight: outcomes.length };
}

/** Relabels each outcome and merges those with equal labels, in order of first appearance. */
export function groupOutcomes<Value, Label>(
  distribution: Distribution<Value>,
  labelOf: (value: Value) => Label,
): Distribution<Label> {
  const weights = new Map<Label, number>();
  for (const { value, weight } of distribution.outcomes) {
    const label = labelOf(value);
    weights.set(label, (weights.get(label) ?? 0) + weight);
  }
  const outcomes = Array.from(weights, ([value, weight]) => ({ value, weight }));
  return { outcomes, totalWeight: distribution.totalWeight };
}

/** The totals of one die or two, ascending. */
export function totalDistribution(count: DiceCount = 2): Distribution<number> {
  return groupOutcomes(rollDistribution(count), totalOf);
}

/** The chance, from 0 to 1, of an outcome that passes the test. */
export function chanceOf<Value>(distribution: Distribution<Value>, test: (value: Value) => boolean): number {
  const passing = distribution.outcomes.filter(({ value }) => test(value));
  return passing.reduce((sum, { weight }) => sum + weight, 0) / distribution.totalWeight;
}
