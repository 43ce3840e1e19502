import { toRoll } from '@boxcars/dice';
import { checkScore, oneOf, show, wholeNumber } from './checks.js';
import { type GameState, opening } from './match.js';
import { legalMoves, type Position } from './position.js';
import { ONE_DIE_RULES, SCORINGS } from './rules.js';
import { checkValues, standingTiles } from './tiles.js';

/** A position is played on as the first box of a game. One with no play left in it is a box already over. */
function gameFrom(position: Position): GameState {
  const { roll, dice, tiles } = position;
  const state = { ...opening(position.rules), ...position, rolls: roll ? [roll] : [] };
  if (standingTiles(tiles).length === 0 || (roll && legalMoves(position).length === 0))
    throw new RangeError('This box is already over, so it cannot be played on.');
  return { ...state, phase: roll || dice === null ? 'choosing' : 'rolling' };
}

// A screen asks about the same frozen state on every frame.
const seenBefore = new WeakSet<Position>();

/** A state, which may have come from a file, once it is seen to make sense; or the state that plays on from a position. */
export function checkedState(given: GameState | Position): GameState {
  if (seenBefore.has(given)) return given as GameState;
  if (!Array.isArray(given?.tiles) || !given.rules)
    throw new TypeError('Expected a game state, as newGame gives, or a position.');
  const { tiles, players, scoring, oneDie } = given.rules;
  oneOf('The scoring', scoring, SCORINGS);
  oneOf('The one-die rule', oneDie, ONE_DIE_RULES);
  if (given.tiles.length !== tiles)
    throw new RangeError(`The rules have ${tiles} tiles, and the row ${given.tiles.length}.`);
  checkValues(standingTiles(given.tiles), tiles);
  if (given.roll !== null) toRoll(given.roll);
  oneOf('The number of dice', given.dice, [1, 2, null]);
  const state = 'phase' in given ? given : gameFrom(given);
  if (!['rolling', 'choosing', 'over'].includes(state.phase))
    throw new TypeError(`Expected a game state, as newGame gives, and not the phase ${show(state.phase)}.`);
  for (const list of ['rolls', 'scores', 'results', 'winners'] as const)
    if (!Array.isArray(state[list])) throw new TypeError(`A state's ${list} are an array, not ${show(state[list])}.`);
  if (state.scores.length !== players)
    throw new RangeError(`The rules seat ${players}, and the scores ${state.scores.length}.`);
  for (const score of state.scores) checkScore(score);
  wholeNumber('The seat', state.seat, 0, players - 1);
  wholeNumber('The round', state.round, 1);
  const isStuck =
    state.phase === 'choosing' ? legalMoves(state).length === 0 : state.phase === 'rolling' && state.dice === null;
  if (isStuck) throw new RangeError(`The phase ${state.phase} does not fit this state's tiles and dice.`);
  if (Object.isFrozen(state)) seenBefore.add(state);
  return state;
}
