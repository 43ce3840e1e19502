import { type Pair, toRoll } from '@boxcars/dice';
import { checkOptionNames, checkWholeNumber, showValue } from './checks.js';
import { deepFreeze } from './freeze.js';
import { type GameState, type Position, startProgress } from './progress.js';
import { DEFAULT_RULES, MAX_PLAYERS, MAX_ROLLS, MIN_PLAYERS, type Rules, resolveRulesWithSeats } from './rules.js';
import {
  addRoll,
  FRESH_TURN,
  findEnding,
  findWinner,
  MOVES,
  type Move,
  type Scores,
  type Seat,
  type Turn,
} from './scoring.js';

/** A position as a person would describe it. */
export interface PositionOptions {
  /** If they do not give the number of players, there is one for each score. */
  readonly rules?: Partial<Rules>;
  /** One for each seat. They need not be scores that play can reach. Default 0 for all. */
  readonly scores?: Scores;
  /** Whose turn it is. Default 0. */
  readonly seat?: Seat;
  /** The turn's rolls so far. Default none. */
  readonly rolls?: readonly Pair[];
}

export function toPair(faces: unknown): Pair {
  const roll = toRoll(faces);
  if (roll.length !== 2) throw new RangeError(`Each roll has two faces, not ${showValue(faces)}.`);
  return roll;
}

function buildTurn(rolls: readonly Pair[]): Turn {
  if (!Array.isArray(rolls)) throw new TypeError('The rolls are an array of pairs, such as [[5, 6], [1, 1]].');
  let turn = FRESH_TURN;
  for (const faces of rolls) {
    const roll = toPair(faces);
    turn = addRoll(turn, roll);
    const ending = findEnding(turn, roll);
    if (ending === 'five-rolls') {
      throw new RangeError(`A turn is banked after ${MAX_ROLLS} rolls, so no choice is left.`);
    }
    if (ending) throw new RangeError(`${roll.join('-')} ends the turn, so no choice is left.`);
  }
  return turn;
}

/** Throws unless there is one score for each seat, and it is the turn of one of those seats. */
export function checkSeats({ rules, scores, seat }: Position): void {
  if (!Array.isArray(scores)) throw new TypeError('The scores are a number for each seat, such as [112, 74].');
  // The game for two has no `players` rule, so a caller may be using that name for something else.
  const isPartyGame = scores.length > 2 || typeof rules.players === 'number';
  const players = isPartyGame ? rules.players : DEFAULT_RULES.players;
  checkWholeNumber('The number of players', players, MIN_PLAYERS, MAX_PLAYERS);
  if (scores.length !== players) throw new RangeError(`The rules seat ${players}, and the scores ${scores.length}.`);
  checkWholeNumber('The seat', seat, 0, scores.length - 1);
}

export function checkPosition(position: Position): void {
  checkSeats(position);
  const { rules, scores, seat } = position;
  for (const score of scores) checkWholeNumber('A score', score, 0);
  if (seat === 0 && findWinner(scores, rules.target) !== undefined) {
    throw new RangeError(
      `A round that ends ${scores.join(' to ')} ends a game to ${rules.target}: it is already over.`,
    );
  }
}

/** The moves open in a position or a game state. Empty when the dice come next, or the game is over. */
export function legalMoves(position: Position | GameState): readonly Move[] {
  if (!position?.turn) throw new TypeError('Expected a position or a game state.');
  const isChoosing = 'phase' in position ? position.phase === 'choosing' : position.turn.rollCount > 0;
  return isChoosing ? MOVES : [];
}

/** Builds a position without playing up to it. Throws a `RangeError` if play could not go on from there. */
export function createPosition(options: PositionOptions = {}): Position {
  checkOptionNames(options, ['rules', 'scores', 'seat', 'rolls']);
  const seats = Array.isArray(options.scores) ? options.scores.length : DEFAULT_RULES.players;
  const rules = resolveRulesWithSeats(options.rules, seats);
  const { scores = startProgress(rules).scores, seat = 0, rolls = [] } = options;
  const position = { rules, scores, seat, turn: buildTurn(rolls) };
  checkPosition(position);
  return deepFreeze(position);
}
