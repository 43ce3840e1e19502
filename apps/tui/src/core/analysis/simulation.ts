import { PairOfDice, seededSource } from '@boxcars/dice';
import type { Simulator } from '../contract/commands.js';
import { range, sumOf } from '../lists.js';
import type { Task } from '../task.js';

/** The games whose score lay from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Simulation {
  readonly games: number;
  /** The share of the games that were a success. */
  readonly rate: number;
  readonly interval: readonly [low: number, high: number];
  readonly exact: number;
  readonly seed: string;
  readonly meanScore: number;
  readonly histogram: readonly Bin[];
}

const MOST_BINS = 16;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100];
const WIDEST_BIN = 200;
const GAMES_IN_A_SLICE = 1024;

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

/** Wilson's 95% interval, which stays right for rates near 0 and for few games. */
export function findInterval(successes: number, games: number): [low: number, high: number] {
  const centre = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * (games - successes)) / games + Z ** 2 / 4);
  const divisor = games + Z ** 2;
  const low = successes === 0 ? 0 : (centre - spread) / divisor;
  const high = successes === games ? 1 : (centre + spread) / divisor;
  return [low, high];
}

/** `counts` has the number of games for each score. A score of 0 gets a bin to itself, as it is special in both games. */
function sortIntoBins(counts: readonly number[]): Bin[] {
  const highest = counts.length - 1;
  const width = BIN_WIDTHS.find((each) => highest / each < MOST_BINS) ?? WIDEST_BIN;
  const bins = range(0, Math.ceil(highest / width)).map((index) => {
    const to = index * width;
    const from = Math.max(0, to - width + 1);
    return { from, to, games: sumOf(counts.slice(from, to + 1)) };
  });
  const firstUsed = bins.findIndex(({ games }) => games > 0);
  return bins.slice(firstUsed);
}

const countDigits = (score: number): number => (score === 0 ? 0 : String(score).length);

/** Turns a bin of "2 to 3 digits" into one of "10 to 999". */
function convertDigitsToScores({ from, to, games }: Bin): Bin {
  return { from: from === 0 ? 0 : 10 ** (from - 1), to: 10 ** to - 1, games };
}

/** Plays the games one after another and keeps only counts, so memory does not grow with their number. */
export function* playMany(simulator: Simulator, games: number, seed: string): Task<Simulation> {
  const dice = new PairOfDice(seededSource(seed));
  const counts: number[] = [];
  let successes = 0;
  let totalScore = 0;
  for (let played = 1; played <= games; played++) {
    const { succeeded, score } = simulator.play(dice);
    const counted = simulator.byDigits ? countDigits(score) : score;
    while (counts.length <= counted) counts.push(0);
    counts[counted] = (counts[counted] ?? 0) + 1;
    if (succeeded) successes += 1;
    totalScore += score;
    if (played % GAMES_IN_A_SLICE === 0) yield played / games;
  }

  const bins = sortIntoBins(counts);
  return {
    games,
    rate: successes / games,
    interval: findInterval(successes, games),
    exact: simulator.exact,
    seed,
    meanScore: totalScore / games,
    histogram: simulator.byDigits ? bins.map(convertDigitsToScores) : bins,
  };
}
