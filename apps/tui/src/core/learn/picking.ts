// Which puzzle comes next: in a run, on a day, and on a worksheet.
import { Die, seededSource } from '@boxcars/dice';
import type { Puzzle } from '../contract/teacher.js';
import { prefer, splitEvenly } from '../lists.js';

/** Gives a whole number from 0 to just under `count`. */
export type RandomIndex = (count: number) => number;

// Eight dice have over a million outcomes, which is even enough for a few thousand puzzles.
const DICE_IN_A_DRAW = 8;

export function makeRandomIndex(seed: string): RandomIndex {
  const die = new Die(seededSource(seed));
  return (count) => {
    // The faces are the digits of a number in base 6.
    let drawn = 0;
    for (let rolled = 0; rolled < DICE_IN_A_DRAW; rolled++) drawn = drawn * 6 + die.roll() - 1;
    return drawn % count;
  };
}

// The next puzzle is one of this many nearest to the rating, and of a small set, one of its nearest eighth.
const MOST_CANDIDATES = 40;
const SHARE_OF_CANDIDATES = 1 / 8;

/** What the next puzzle should be like. */
export interface PuzzleWish {
  readonly rating: number;
  /** The codes of puzzles that come again only when all have been seen. */
  readonly seen: ReadonlySet<string>;
  readonly answer?: string | undefined;
}

export function pickPuzzle(puzzles: readonly Puzzle[], wish: PuzzleWish, draw: RandomIndex): Puzzle | undefined {
  const unseen = prefer(puzzles, ({ code }) => !wish.seen.has(code));
  const tempting = prefer(unseen, ({ isObvious }) => !isObvious);
  const suitable = prefer(tempting, ({ answer }) => answer === wish.answer);
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - wish.rating);
  const count = Math.min(MOST_CANDIDATES, Math.ceil(puzzles.length * SHARE_OF_CANDIDATES));
  const nearest = suitable.toSorted((left, right) => distance(left) - distance(right)).slice(0, count);
  return nearest[draw(nearest.length)];
}

// Fewer would let a player count the answers, and more would allow a long run of one.
const COPIES_IN_A_PACK = 3;

/**
 * Deals the answers that the next puzzles should have, like cards from a small shuffled pack, so that each comes as
 * often as the others. It deals undefined for puzzles that name no answer.
 */
export function makeAnswerDealer(puzzles: readonly Puzzle[], draw: RandomIndex): () => string | undefined {
  const answers = [...new Set(puzzles.map(({ answer }) => answer))];
  const pack: (string | undefined)[] = [];
  return () => {
    if (answers.length < 2) return answers[0];
    if (pack.length === 0) {
      for (let copy = 0; copy < COPIES_IN_A_PACK; copy++) pack.push(...answers);
    }
    const [dealt] = pack.splice(draw(pack.length), 1);
    return dealt;
  };
}

// A day's puzzle comes from this stretch of the puzzles, which are sorted by rating.
const DAILY_FROM = 0.45;
const DAILY_TO = 0.85;

/** The same for everyone. */
export function pickDailyPuzzle(puzzles: readonly Puzzle[], date: string): Puzzle | undefined {
  const suitable = puzzles.slice(puzzles.length * DAILY_FROM, puzzles.length * DAILY_TO);
  const draw = makeRandomIndex(`daily-puzzle-${date}`);
  return suitable[draw(suitable.length)];
}

/** One puzzle from each of `count` equal bands of rating, the easiest first, and at different positions if it can. */
export function pickAcrossRatings(puzzles: readonly Puzzle[], count: number, draw: RandomIndex): Puzzle[] {
  const usedPositions = new Set<string>();
  const picked: Puzzle[] = [];
  for (const band of splitEvenly(puzzles, count)) {
    const candidates = prefer(band, ({ position }) => !usedPositions.has(position));
    const puzzle = candidates[draw(candidates.length)] as Puzzle;
    usedPositions.add(puzzle.position);
    picked.push(puzzle);
  }
  return picked;
}
