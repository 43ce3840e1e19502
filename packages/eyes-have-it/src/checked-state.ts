import { checkScore, show, wholeNumber } from './checks.js';
import { freeze } from './freeze.js';
import { checkPosition } from './position.js';
import { type GameState, opening, type Position } from './progress.js';
import { MAX_ROLLS } from './rules.js';

/** A state, which may have come from a file, once it is seen to make sense. A position is played on as a first round. */
export function checkedState(given: GameState | Position): GameState {
  if (!given?.turn || !given.rules) throw new TypeError('Expected a game state, as newGame gives, or a position.');
  const { rollCount, points, multiplier } = given.turn;
  wholeNumber('The target', given.rules.target, 1);
  wholeNumber("The turn's roll count", rollCount, 0, MAX_ROLLS - 1);
  wholeNumber("The turn's points", points, 2 * rollCount, 11 * rollCount);
  if (!Number.isInteger(Math.log2(wholeNumber("The turn's multiplier", multiplier, 1, 2 ** rollCount))))
    throw new RangeError(`The turn's multiplier only ever doubles, so it is not ${multiplier}.`);
  if (!('phase' in given)) {
    checkPosition(given);
    return freeze({ ...opening(given.rules), ...given, phase: rollCount > 0 ? 'choosing' : 'rolling' });
  }
  if (!['rolling', 'choosing', 'over'].includes(given.phase))
    throw new TypeError(`Expected a game state, as newGame gives, and not the phase ${show(given.phase)}.`);
  wholeNumber('The seat', given.seat, 0, 1);
  wholeNumber('The round', given.round, 1);
  for (const list of ['scores', 'rolls', 'results', 'winners'] as const)
    if (!Array.isArray(given[list])) throw new TypeError(`A state's ${list} are an array, not ${show(given[list])}.`);
  for (const seat of [0, 1]) checkScore(given.scores[seat]);
  if ((given.phase === 'choosing' && rollCount === 0) || (given.phase === 'over') !== given.winners.length > 0)
    throw new RangeError(`The phase ${given.phase} does not fit this state's turn and winners.`);
  return freeze(given);
}
