import { Die, seededSource } from '@boxcars/dice';
import type { Puzzle } from '../contract/teacher.js';
import { equalParts, range } from '../lists.js';

/** Gives a whole number from 0 to just under `count`. */
export type RandomIndex = (count: number) => number;

// Eight dice have over a million outcomes, which is even enough for a few thousand puzzles.
const DICE_IN_A_DRAW = range(1, 8);

export function randomIndexFrom(seed: string): RandomIndex {
  const die = new Die(seededSource(seed));
  return (count) => DICE_IN_A_DRAW.reduce((sum) => sum * 6 + die.roll() - 1, 0) % count;
}

const NEAREST = 40;

/** One of the puzzles nearest to a rating. One that has been seen comes again only when all have. */
export function puzzleNear(
  puzzles: readonly Puzzle[],
  rating: number,
  seen: ReadonlySet<string>,
  draw: RandomIndex,
): Puzzle | undefined {
  const fresh = puzzles.filter(({ code }) => !seen.has(code));
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating);
  const nearest = (fresh.length > 0 ? fresh : [...puzzles])
    .sort((left, right) => distance(left) - distance(right))
    .slice(0, Math.min(NEAREST, Math.ceil(puzzles.length / 8)));
  return nearest[draw(nearest.length)];
}

/** The same for everyone, and from the middle of the ratings. */
export function puzzleOfDay(puzzles: readonly Puzzle[], date: string): Puzzle | undefined {
  const suitable = puzzles.slice(puzzles.length * 0.45, puzzles.length * 0.85);
  return suitable[randomIndexFrom(`daily-puzzle-${date}`)(suitable.length)];
}

/** One puzzle from each of `count` equal bands of rating, the easiest first, and at different positions if it can. */
export function spreadOver(puzzles: readonly Puzzle[], count: number, draw: RandomIndex): Puzzle[] {
  const used = new Set<string>();
  return equalParts(puzzles, count).map((band) => {
    const unused = band.filter((puzzle) => !used.has(puzzle.position));
    const among = unused.length > 0 ? unused : band;
    const puzzle = among[draw(among.length)] as Puzzle;
    used.add(puzzle.position);
    return puzzle;
  });
}
