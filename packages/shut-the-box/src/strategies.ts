import { type DiceSource, Die } from '@boxcars/dice';
import { legalMoves, type Move, type Position } from './position.js';
import { HIGHEST_FACE, isLowTotal } from './rules.js';
import { standingTiles } from './tiles.js';

/** A way of choosing. */
export type Strategy = (position: Position) => Move;

/** A way of choosing that is also handed the legal moves, as the solver does. Every `Strategy` is one. */
export type StrategyWithMoves = (position: Position, moves: Move[]) => Move;

function listMovesOrThrow(position: Position): readonly Move[] {
  const moves = legalMoves(position);
  if (moves.length === 0) throw new RangeError('There is no move to choose in this position.');
  return moves;
}

/** Flips the set with the highest tile, then the next highest. Given the choice, throws one die at a total of 6 or less. */
export const highest: Strategy = (position) => {
  const moves = listMovesOrThrow(position);
  if (position.roll) return moves[0] as Move;
  return isLowTotal(standingTiles(position.tiles)) ? 'one' : 'two';
};

const WAYS_FOR_TWO_THROWS = HIGHEST_FACE * HIGHEST_FACE;

/** Picks one of at most 36 choices, each with the same chance. */
export function pickEvenly<Value>(die: Die, choices: readonly Value[]): Value {
  if (choices.length === 1) return choices[0] as Value;
  // Draws past a whole multiple of the choices would favour the first ones, so they are thrown again.
  const fairDraws = WAYS_FOR_TWO_THROWS - (WAYS_FOR_TWO_THROWS % choices.length);
  for (;;) {
    const sixes = die.roll() - 1;
    const ones = die.roll() - 1;
    const draw = sixes * HIGHEST_FACE + ones;
    if (draw < fairDraws) return choices[draw % choices.length] as Value;
  }
}

/** Picks evenly among the legal moves, by throwing a die of its own from `source`. */
export function atRandom(source?: DiceSource): Strategy {
  const die = new Die(source);
  return (position) => pickEvenly(die, listMovesOrThrow(position));
}
