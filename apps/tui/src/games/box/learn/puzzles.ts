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
import { easiestFirst, puzzleRating } from '../../../core/learn/puzzle-rating.js';
import { range, sumOf } from '../../../core/lists.js';
import type { Task } from '../../../core/task.js';
import { adviceFrom } from '../coach/coach.js';
import { lineAfter, waysToFail } from '../coach/line.js';
import { positionAfter, rollKinds, withDiceSettled } from '../coach/next-rolls.js';
import type { Valuer } from '../coach/valuer.js';
import { lesson } from '../lesson-strategy.js';
import { moveFrom, spelled } from '../state.js';
import { codeOf, type PuzzlePosition, valuerTo } from './codes.js';

/** The runner-up gives up at least this share of the best value. */
const CLEAR_SHARE = 0.05;

const flipsAt = (position: Position): Flip[] => legalMoves(position) as Flip[];

/** The flip that does best by a measure, and of equals the one with the highest tiles. */
const bestBy =
  (merit: (flip: Flip, position: Position) => number): Strategy =>
  (position) =>
    flipsAt(position)
      .sort((left, right) => Math.max(...right) - Math.max(...left))
      .sort((left, right) => merit(right, position) - merit(left, position))[0] ?? [];

const safest = bestBy((move, position) => -waysToFail(lineAfter(position, { move, value: 0 }, valuerTo('shut'))));

/** Each with how much harder a puzzle is for defeating it. */
const RULES_OF_THUMB: readonly (readonly [Strategy, number])[] = [
  [highest, 850],
  [bestBy((flip) => Math.min(...flip)), 150],
  [safest, 100],
  [lesson, 250],
];

/** A row of tiles with each roll that it can meet. */
function rolledAt(row: string, valuer: Valuer): Position[] {
  const before = withDiceSettled(createPosition({ standing: [...row].map(Number) }), valuer);
  return rollKinds(before.rules, before.dice).map(({ roll }) => ({ ...before, roll }));
}

/** The rows of tiles that can come up for someone who makes no move that the coach calls bad. */
function rowsReached(valuer: Valuer): Set<string> {
  const rows = new Set([range(1, DEFAULT_RULES.tiles).join('')]);
  for (const row of rows) {
    for (const position of rolledAt(row, valuer)) {
      if (flipsAt(position).length === 0) continue;
      for (const { move, grade } of adviceFrom(valuer, position, undefined).moves)
        if (!grade || grade === 'doubtful')
          rows.add(standingTiles(positionAfter(position, moveFrom(move)).tiles).join(''));
    }
    rows.delete('');
  }
  return rows;
}

function puzzleAt(position: Position, goal: PuzzlePosition['goal']): (Puzzle & { readonly best: string }) | undefined {
  const advice = adviceFrom(valuerTo(goal), position, undefined);
  const [best, runnerUp] = advice.moves;
  const lossOf = (value = best.value): number => Math.abs(best.value - value) / (CLEAR_SHARE * best.value);
  // A flip that shuts the box is no puzzle.
  const up = standingTiles(position.tiles);
  if (!position.roll || sumOf(up) === totalOf(position.roll) || !(lossOf(runnerUp?.value) >= 1)) return undefined;
  const trials = RULES_OF_THUMB.map(([strategy, weight]) => {
    const picked = spelled(strategy(position));
    return { weight, loss: lossOf(advice.moves.find(({ move }) => move === picked)?.value) };
  });
  return {
    code: codeOf({ up, roll: totalOf(position.roll), goal }),
    position: `${up.join('')}:${totalOf(position.roll)}`,
    best: best.move,
    theme: advice.theme ?? '',
    rating: puzzleRating(lossOf(runnerUp?.value), trials),
  };
}

/** Where both goals agree with the highest tile, one of them makes puzzle enough, or such easy ones would be most. */
function puzzlesAt(position: Position, turn: number): Puzzle[] {
  const found = (['shut', 'sum'] as const).flatMap((goal) => puzzleAt(position, goal) ?? []);
  const isPlain = found.length > 1 && found.every(({ best }) => best === spelled(highest(position)));
  return found.filter((_, index) => !isPlain || index === turn % 2).map(({ best: _best, ...puzzle }) => puzzle);
}

export function* findPuzzles(): Task<Puzzle[]> {
  const reached = new Set([...rowsReached(valuerTo('shut')), ...rowsReached(valuerTo('sum'))]);
  const puzzles: Puzzle[] = [];
  for (const [index, row] of [...reached].entries()) {
    for (const position of rolledAt(row, valuerTo('shut')))
      if (flipsAt(position).length > 1) puzzles.push(...puzzlesAt(position, puzzles.length));
    yield index / reached.size;
  }
  return easiestFirst(puzzles);
}
