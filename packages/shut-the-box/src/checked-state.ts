import { toRoll } from '@boxcars/dice';
import { checkOneOf, checkScore, checkWholeNumber, showValue } from './checks.js';
import { deepFreeze } from './freeze.js';
import { choosePhase, type GameState, startMatch } from './match.js';
import { legalMoves, type Position } from './position.js';
import { checkStoredRules } from './rules.js';
import { checkValues, standingTiles } from './tiles.js';

const PHASES = ['rolling', 'choosing', 'over'];

/** Frozen states that are known to make sense. Without this, each step would check the whole score sheet again. */
const trustedStates = new WeakSet<Position>();

/** Freezes a state that the rules made, and spares it the checks. */
export function trustState(state: GameState): GameState {
  const frozen = deepFreeze(state);
  trustedStates.add(frozen);
  return frozen;
}

function checkBox({ rules, tiles, roll, dice }: Position): void {
  if (tiles.length !== rules.tiles) {
    throw new RangeError(`The rules have ${rules.tiles} tiles, and the row ${tiles.length}.`);
  }
  checkValues(standingTiles(tiles), rules.tiles);
  if (roll !== null) toRoll(roll);
  checkOneOf('The number of dice', dice, [1, 2, null]);
}

function checkMatch(state: GameState): void {
  for (const name of ['rolls', 'scores', 'results', 'winners'] as const) {
    const list = state[name];
    if (!Array.isArray(list)) throw new TypeError(`A state's ${name} are an array, not ${showValue(list)}.`);
  }
  const { players } = state.rules;
  if (state.scores.length !== players) {
    throw new RangeError(`The rules seat ${players}, and the scores ${state.scores.length}.`);
  }
  const lastSeat = players - 1;
  checkWholeNumber('The seat', state.seat, 0, lastSeat);
  checkWholeNumber('The round', state.round, 1);
  for (const score of state.scores) checkScore(score);
  for (const roll of state.rolls) toRoll(roll);
  for (const winner of state.winners) checkWholeNumber('A winner', winner, 0, lastSeat);
  for (const result of state.results) {
    checkWholeNumber("A result's round", result?.round, 1);
    checkWholeNumber("A result's seat", result.seat, 0, lastSeat);
    checkScore(result.score);
  }
}

function phaseFits(state: GameState): boolean {
  if (state.phase === 'choosing') return legalMoves(state).length > 0;
  if (state.phase === 'rolling') return state.dice !== null;
  return true;
}

/** A position is played on as the first box of a match. */
function startFromPosition(position: Position): GameState {
  const { rules, tiles, roll } = position;
  const isShut = standingTiles(tiles).length === 0;
  const isStuck = roll !== null && legalMoves(position).length === 0;
  if (isShut || isStuck) throw new RangeError('This box is already over, so it cannot be played on.');
  return { ...startMatch(rules), ...position, rolls: roll ? [roll] : [], phase: choosePhase(position) };
}

/** Gives a state to play on from. What is given may come from a file, so this throws unless it makes sense. */
export function checkState(given: GameState | Position): GameState {
  if (trustedStates.has(given)) return given as GameState;
  if (!Array.isArray(given?.tiles) || !given.rules) {
    throw new TypeError('Expected a game state, as newGame gives, or a position.');
  }
  checkStoredRules(given.rules);
  checkBox(given);
  const state = 'phase' in given ? given : startFromPosition(given);
  if (!PHASES.includes(state.phase)) {
    throw new TypeError(`Expected a game state, as newGame gives, and not the phase ${showValue(state.phase)}.`);
  }
  checkMatch(state);
  if (!phaseFits(state)) throw new RangeError(`The phase ${state.phase} does not fit this state's tiles and dice.`);
  if (Object.isFrozen(state)) trustedStates.add(state);
  return state;
}
