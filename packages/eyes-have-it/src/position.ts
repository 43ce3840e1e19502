import { type Pair, toRoll } from '@boxcars/dice';
import { knownOptions, show, wholeNumber } from './checks.js';
import { freeze } from './freeze.js';
import type { GameState, Position } from './progress.js';
import { MAX_ROLLS, type Rules, resolveRules } from './rules.js';
import {
  addRoll,
  endingAfter,
  FRESH_TURN,
  MOVES,
  type Move,
  type Scores,
  type Seat,
  type Turn,
  winnerOf,
} from './scoring.js';

/** A position as a person would describe it. */
export interface PositionOptions {
  readonly rules?: Partial<Rules>;
  /** First seat, second seat. They need not be reachable. Default `[0, 0]`. */
  readonly scores?: Scores;
  /** Whose turn it is. Default 0. */
  readonly seat?: Seat;
  /** The turn's rolls so far. Default none. */
  readonly rolls?: readonly Pair[];
}

function turnOf(rolls: readonly Pair[]): Turn {
  if (!Array.isArray(rolls)) throw new TypeError('The rolls are an array of pairs, such as [[5, 6], [1, 1]].');
  let turn = FRESH_TURN;
  for (const faces of rolls) {
    const roll = toRoll(faces);
    if (roll.length !== 2) throw new RangeError(`Each roll has two faces, not ${show(faces)}.`);
    turn = addRoll(turn, roll);
    const ending = endingAfter(turn, roll);
    if (ending === 'five-rolls')
      throw new RangeError(`A turn is banked after ${MAX_ROLLS} rolls, so no choice is left.`);
    if (ending) throw new RangeError(`${roll.join('-')} ends the turn, so no choice is left.`);
  }
  return turn;
}

export function checkPosition({ rules, scores, seat }: Position): void {
  if (!Array.isArray(scores) || scores.length !== 2)
    throw new TypeError('The scores are two numbers, such as [112, 74].');
  for (const score of scores) wholeNumber('A score', score, 0);
  wholeNumber('The seat', seat, 0, 1);
  if (seat === 0 && winnerOf(scores, rules.target) !== undefined) {
    throw new RangeError(
      `A round that ends ${scores.join(' to ')} ends a game to ${rules.target}: it is already over.`,
    );
  }
}

/** The moves open in a position or a game state. Empty when the dice come next, or the game is over. */
export function legalMoves(position: Position | GameState): readonly Move[] {
  if (!position?.turn) throw new TypeError('Expected a position or a game state.');
  return ('phase' in position ? position.phase === 'choosing' : position.turn.rollCount > 0) ? MOVES : [];
}

/** Builds a position without playing up to it. Throws a `RangeError` if play could not go on from there. */
export function createPosition(options: PositionOptions = {}): Position {
  knownOptions(options, ['rules', 'scores', 'seat', 'rolls']);
  const { scores = [0, 0], seat = 0, rolls = [] } = options;
  const position = { rules: resolveRules(options.rules), scores, seat, turn: turnOf(rolls) };
  checkPosition(position);
  return freeze(position);
}
