import { show, wholeNumber } from './checks.js';
import { freeze } from './freeze.js';
import { checkPosition, checkScores } from './position.js';
import { type GameState, opening, type Position } from './progress.js';
import { MAX_ROLLS, resolveRules } from './rules.js';

/** A state, which may have come from a file, once it is seen to make sense. A position is played on as a first round. */
export function checkedState(given: GameState | Position): GameState {
  if (!given?.turn || !given.rules) throw new TypeError('Expected a game state, as newGame gives, or a position.');
  const { rollCount, points, multiplier } = given.turn;
  const rules = resolveRules({ target: given.rules.target ?? Number.NaN });
  wholeNumber("The turn's roll count", rollCount, 0, MAX_ROLLS - 1);
  wholeNumber("The turn's points", points, 2 * rollCount, 11 * rollCount);
  if (!Number.isInteger(Math.log2(wholeNumber("The turn's multiplier", multiplier, 1, 2 ** rollCount))))
    throw new RangeError(`The turn's multiplier only ever doubles, so it is not ${multiplier}.`);
  if (!('phase' in given)) {
    checkPosition(given);
    return freeze({ ...opening(rules), ...given, phase: rollCount > 0 ? 'choosing' : 'rolling' });
  }
  if (!['rolling', 'choosing', 'over'].includes(given.phase))
    throw new TypeError(`Expected a game state, as newGame gives, and not the phase ${show(given.phase)}.`);
  checkScores(given);
  wholeNumber('The round', given.round, 1);
  for (const list of ['rolls', 'results', 'winners'] as const)
    if (!Array.isArray(given[list])) throw new TypeError(`A state's ${list} are an array, not ${show(given[list])}.`);
  return freeze(given);
}
