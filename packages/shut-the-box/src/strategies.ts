import { type DiceSource, Die } from '@boxcars/dice';
import { legalMoves, type Move, type Position } from './position.js';
import { sumOf } from './rules.js';
import { standingTiles } from './tiles.js';

/** A way of choosing. */
export type Strategy = (position: Position) => Move;

/** A way of choosing that is also handed the legal moves, as the solver does. Every `Strategy` is one. */
export type StrategyWithMoves = (position: Position, moves: Move[]) => Move;

function movesToChooseFrom(position: Position): readonly [Move, ...Move[]] {
  const [first, ...rest] = legalMoves(position);
  if (first === undefined) throw new RangeError('There is no move to choose in this position.');
  return [first, ...rest];
}

/** Flips the set with the highest tile, then the next highest. Given the choice, throws one die at a total of 6 or less. */
export const highest: Strategy = (position) => {
  const [first] = movesToChooseFrom(position);
  if (position.roll) return first;
  return sumOf(standingTiles(position.tiles)) <= 6 ? 'one' : 'two';
};

/** An even pick among at most 36 things. */
export function pickEvenly(die: Die, count: number): number {
  if (count === 1) return 0;
  for (;;) {
    const draw = (die.roll() - 1) * 6 + die.roll() - 1;
    if (draw < 36 - (36 % count)) return draw % count;
  }
}

/** Picks evenly among the legal moves, by throwing a die of its own from `source`. */
export function atRandom(source?: DiceSource): Strategy {
  const die = new Die(source);
  return (position) => {
    const moves = movesToChooseFrom(position);
    return moves[pickEvenly(die, moves.length)] as Move;
  };
}
