// Finds the puzzles. Their order decides each day's puzzle and every seeded worksheet, so it must not change.
import { totalOf } from '@boxcars/dice';
import {
  createPosition,
  DEFAULT_RULES,
  type Flip,
  highest,
  legalMoves,
  type Position,
  type Strategy,
  standingTiles,
} from '@boxcars/shut-the-box';
import type { Puzzle } from '../../../core/contract/teacher.js';
import { ratePuzzle, sortEasiestFirst } from '../../../core/learn/puzzle-rating.js';
import { range, sumOf } from '../../../core/lists.js';
import type { Task } from '../../../core/task.js';
import { countWays, listFailingRolls, lookAhead } from '../coach/after-move.js';
import { giveAdvice } from '../coach/coach.js';
import { findPositionAfter, listRollKinds, settleDice } from '../coach/next-rolls.js';
import type { Valuer } from '../coach/valuer.js';
import { lesson } from '../lesson-strategy.js';
import { parseMove, spellMove } from '../state.js';
import { type PuzzleGoal, solveForGoal, writeCode } from './codes.js';

/** In a puzzle, the second best move gives up at least this share of the best value. */
const CLEAR_SHARE = 0.05;

// Under the default rules, every move is a flip.
const listFlips = (position: Position): Flip[] => legalMoves(position) as Flip[];

/** The flip with the most merit, and of equals the one with the highest tile. */
function pickFlip(position: Position, merit: (flip: Flip) => number): Flip {
  const highestFirst = listFlips(position).sort((left, right) => Math.max(...right) - Math.max(...left));
  const [best = []] = highestFirst.sort((left, right) => merit(right) - merit(left));
  return best;
}

const largestSmallestTile: Strategy = (position) => pickFlip(position, (flip) => Math.min(...flip));

const fewestFailingRolls: Strategy = (position) =>
  pickFlip(position, (move) => {
    const next = lookAhead(position, { move, value: 0 }, solveForGoal('shut'));
    return -countWays(listFailingRolls(next));
  });

/** `weight` is how much harder a puzzle is if the strategy gets it wrong. */
const RULES_OF_THUMB = [
  { strategy: highest, weight: 850 },
  { strategy: largestSmallestTile, weight: 150 },
  { strategy: fewestFailingRolls, weight: 100 },
  { strategy: lesson, weight: 250 },
];

/** A row of tiles, written as its digits, with each roll that it can meet. */
function rollEveryWay(row: string, valuer: Valuer): Position[] {
  const before = settleDice(createPosition({ standing: [...row].map(Number) }), valuer);
  return listRollKinds(before.rules, before.dice).map(({ roll }) => ({ ...before, roll }));
}

/** The rows of tiles that can come up for someone who makes no move that is graded bad or very bad. */
function findReachableRows(valuer: Valuer): Set<string> {
  const fullRow = range(1, DEFAULT_RULES.tiles).join('');
  const rows = new Set([fullRow]);
  // The loop also visits the rows that are added on the way.
  for (const row of rows) {
    for (const position of rollEveryWay(row, valuer)) {
      if (listFlips(position).length === 0) continue;
      for (const { move, grade } of giveAdvice(valuer, position, undefined).moves) {
        if (grade === 'bad' || grade === 'very bad') continue;
        const left = standingTiles(findPositionAfter(position, parseMove(move)).tiles);
        if (left.length > 0) rows.add(left.join(''));
      }
    }
  }
  return rows;
}

interface SolvedPuzzle {
  readonly puzzle: Puzzle;
  readonly best: string;
}

/** Undefined unless one move is clearly the best. */
function makePuzzle(position: Position, goal: PuzzleGoal): SolvedPuzzle | undefined {
  const advice = giveAdvice(solveForGoal(goal), position, undefined);
  const [best, second] = advice.moves;
  if (!position.roll || !second || best.value === 0) return undefined;
  const up = standingTiles(position.tiles);
  const roll = totalOf(position.roll);
  const shutsTheBox = sumOf(up) === roll;
  const measureLoss = (value: number): number => Math.abs(best.value - value) / (CLEAR_SHARE * best.value);
  if (shutsTheBox || measureLoss(second.value) < 1) return undefined;

  const results = RULES_OF_THUMB.map(({ strategy, weight }) => {
    const picked = spellMove(strategy(position));
    const { value } = advice.moves.find(({ move }) => move === picked) ?? best;
    return { weight, loss: measureLoss(value) };
  });
  const puzzle = {
    code: writeCode({ up, roll, goal }),
    position: `${up.join('')}:${roll}`,
    theme: advice.theme ?? '',
    rating: ratePuzzle(measureLoss(second.value), results),
  };
  return { puzzle, best: best.move };
}

/** One for each goal. Where the highest tile solves both, only one is kept, or such easy ones would be most. */
function makePuzzles(position: Position, foundSoFar: number): Puzzle[] {
  const toShut = makePuzzle(position, 'shut');
  const forSum = makePuzzle(position, 'sum');
  const obvious = spellMove(highest(position));
  if (toShut?.best === obvious && forSum?.best === obvious) {
    const kept = foundSoFar % 2 === 0 ? toShut : forSum;
    return [kept.puzzle];
  }
  return [toShut?.puzzle, forSum?.puzzle].filter((puzzle) => puzzle !== undefined);
}

export function* findPuzzles(): Task<Puzzle[]> {
  const toShut = solveForGoal('shut');
  const rows = new Set([...findReachableRows(toShut), ...findReachableRows(solveForGoal('sum'))]);
  const puzzles: Puzzle[] = [];
  for (const [index, row] of [...rows].entries()) {
    for (const position of rollEveryWay(row, toShut)) {
      if (listFlips(position).length > 1) puzzles.push(...makePuzzles(position, puzzles.length));
    }
    yield index / rows.size;
  }
  return sortEasiestFirst(puzzles);
}
