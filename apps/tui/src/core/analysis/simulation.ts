import { PairOfDice, seededSource } from '@boxcars/dice';
import type { Simulator } from '../contract/commands.js';
import { range, sumOf } from '../lists.js';
import type { Task } from '../task.js';

export interface Simulation {
  readonly games: number;
  readonly rate: number;
  readonly interval: readonly [number, number];
  readonly exact: number;
  readonly seed: string;
  readonly meanScore: number;
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly games: number }[];
}

const MAX_BINS = 16;

/** Wilson's 95% interval, which stays honest for rates near 0 and for few games. */
export function intervalOf(successes: number, games: number): [number, number] {
  const z = 1.959964;
  const centre = successes + z ** 2 / 2;
  const spread = z * Math.sqrt((successes * (games - successes)) / games + z ** 2 / 4);
  return [
    successes === 0 ? 0 : (centre - spread) / (games + z ** 2),
    successes === games ? 1 : (centre + spread) / (games + z ** 2),
  ];
}

/** A score of 0 keeps a bin to itself: in both games it is an event of its own. */
function histogramOf(counts: readonly number[], byDigits: boolean): Simulation['histogram'] {
  const highest = counts.length - 1;
  const size = [1, 2, 5, 10, 20, 25, 50, 100].find((each) => highest / each < MAX_BINS) ?? 200;
  const bins = range(0, Math.ceil(highest / size)).map((bin) => {
    const [from, to] = [Math.max(0, (bin - 1) * size + 1), bin * size];
    return { from, to, games: sumOf(counts.slice(from, to + 1)) };
  });
  const used = bins.slice(bins.findIndex(({ games }) => games > 0));
  return byDigits
    ? used.map(({ from, to, games }) => ({ from: from && 10 ** (from - 1), to: 10 ** to - 1, games }))
    : used;
}

/** Plays the games one after another and keeps only counts, so memory does not grow with their number. */
export function* simulate(simulator: Simulator, games: number, seed: string): Task<Simulation> {
  const dice = new PairOfDice(seededSource(seed));
  const counts: number[] = [];
  let successes = 0;
  let scores = 0;
  for (let played = 0; played < games; played++) {
    const { succeeded, score } = simulator.play(dice);
    const bin = simulator.byDigits && score > 0 ? String(score).length : score;
    while (counts.length <= bin) counts.push(0);
    counts[bin] = (counts[bin] ?? 0) + 1;
    successes += Number(succeeded);
    scores += score;
    if (played % 1024 === 1023) yield played / games;
  }
  const [rate, interval, histogram] = [
    successes / games,
    intervalOf(successes, games),
    histogramOf(counts, simulator.byDigits),
  ];
  return { games, rate, interval, exact: simulator.exact, seed, meanScore: scores / games, histogram };
}
