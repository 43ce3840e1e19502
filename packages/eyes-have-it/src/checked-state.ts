import { checkScore, checkWholeNumber, showValue } from './checks.js';
import { deepFreeze } from './freeze.js';
import { checkPosition, checkSeats, toPair } from './position.js';
import { type GameState, type Position, startProgress } from './progress.js';
import { MAX_ROLLS, type Rules } from './rules.js';
import { HIGHEST_PLAIN_ROLL, SNAKE_EYES_POINTS, type Turn } from './scoring.js';

const PHASES = ['rolling', 'choosing', 'over'];

/** Frozen states that are known to make sense. Without this, each step would check the whole score sheet again. */
const trustedStates = new WeakSet<Position>();

/** Freezes a state that the rules made, or that has passed the checks, and spares it any more of them. */
export function trustState(state: GameState): GameState {
  const frozen = deepFreeze(state);
  trustedStates.add(frozen);
  return frozen;
}

/** A game before its first roll, under rules that are already checked. */
export function startGame(rules: Rules): GameState {
  return trustState({ ...startProgress(rules), phase: 'rolling' });
}

function checkTurn({ rollCount, points, multiplier }: Turn): void {
  checkWholeNumber("The turn's roll count", rollCount, 0, MAX_ROLLS - 1);
  checkWholeNumber("The turn's points", points, SNAKE_EYES_POINTS * rollCount, HIGHEST_PLAIN_ROLL * rollCount);
  checkWholeNumber("The turn's multiplier", multiplier, 1, 2 ** rollCount);
  if (!Number.isInteger(Math.log2(multiplier))) {
    throw new RangeError(`The turn's multiplier only ever doubles, so it is not ${multiplier}.`);
  }
}

function checkLists(state: GameState): void {
  for (const name of ['scores', 'rolls', 'results', 'winners'] as const) {
    const list = state[name];
    if (!Array.isArray(list)) throw new TypeError(`A state's ${name} are an array, not ${showValue(list)}.`);
  }
  checkSeats(state);
  const lastSeat = state.scores.length - 1;
  for (const score of state.scores) checkScore(score);
  for (const roll of state.rolls) toPair(roll);
  for (const winner of state.winners) checkWholeNumber('A winner', winner, 0, lastSeat);
  for (const result of state.results) {
    checkWholeNumber("A result's round", result?.round, 1);
    checkWholeNumber("A result's seat", result.seat, 0, lastSeat);
  }
}

function phaseFits({ phase, turn, winners }: GameState): boolean {
  if (phase === 'over') return winners.length > 0;
  if (winners.length > 0) return false;
  return phase === 'rolling' || turn.rollCount > 0;
}

/** A position is played on as the first round of a game. */
function startFromPosition(position: Position): GameState {
  checkPosition(position);
  const phase = position.turn.rollCount > 0 ? 'choosing' : 'rolling';
  // A caller's own object may have more than a position's fields, so the result is checked like any other state.
  return checkState({ ...startProgress({ target: position.rules.target }), ...position, phase });
}

/** Gives a frozen state to play on from. What is given may come from a file, so this throws unless it makes sense. */
export function checkState(given: GameState | Position): GameState {
  if (trustedStates.has(given)) return given as GameState;
  if (!given?.turn || !given.rules) throw new TypeError('Expected a game state, as newGame gives, or a position.');
  checkWholeNumber('The target', given.rules.target, 1);
  checkTurn(given.turn);
  if (!('phase' in given)) return startFromPosition(given);

  if (!PHASES.includes(given.phase)) {
    throw new TypeError(`Expected a game state, as newGame gives, and not the phase ${showValue(given.phase)}.`);
  }
  checkWholeNumber('The round', given.round, 1);
  checkLists(given);
  if (!phaseFits(given)) throw new RangeError(`The phase ${given.phase} does not fit this state's turn and winners.`);
  return trustState(given);
}
