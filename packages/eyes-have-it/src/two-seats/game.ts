// The game for two has no rules of its own. Each function makes sure that there are two seats, and calls the party game.
// A step never changes the number of seats, so what comes back fits the narrower types.
import type { Pair, Roll } from '@boxcars/dice';
import type { SnapshotFrom } from 'xstate';
import { checkState, startGame } from '../checked-state.js';
import { checkOptionNames } from '../checks.js';
import * as party from '../party.js';
import { playToEnd } from '../play.js';
import type { Move } from '../scoring.js';
import type { machine } from './machine.js';
import { checkTwoScores, resolveRules } from './rules.js';
import type { GameState, Need, PlayOptions, Position, PositionOptions, Rules, Step, Strategy } from './types.js';

function checkTwoSeats(from: party.GameState | party.Position): GameState {
  if (Array.isArray(from?.scores)) checkTwoScores(from.scores);
  return checkState(from) as GameState;
}

/** A game before its first roll. */
export function newGame(rules?: Partial<Rules>): GameState {
  return startGame(resolveRules(rules)) as GameState;
}

/** What the game waits for: dice, a seat's choice, or nothing. */
export function whatNext(from: GameState | Position): Need {
  return party.whatNext(checkTwoSeats(from)) as Need;
}

/** Gives the game the dice that were rolled. Throws if `faces` is not a roll at all. */
export function applyRoll(from: GameState | Position, faces: Roll): Step {
  return party.applyRoll(checkTwoSeats(from), faces) as Step;
}

/** Chooses to roll again or to hold. */
export function applyMove(from: GameState | Position, move: Move): Step {
  return party.applyMove(checkTwoSeats(from), move) as Step;
}

/** The roll that a seed gives next in a game. It needs only the state, so a stored game meets the same dice as `playGame`. */
export function nextSeededRoll(from: GameState | Position, seed: string | number): Pair {
  return party.nextSeededRoll(checkTwoSeats(from), seed);
}

/** The state of an actor that runs `machine`, for `whatNext` and the solver. */
export function fromSnapshot(snapshot: SnapshotFrom<typeof machine>): GameState {
  return checkTwoSeats(party.fromSnapshot(snapshot as unknown as SnapshotFrom<typeof party.machine>));
}

/** Builds a position without playing up to it. Throws a `RangeError` if play could not go on from there. */
export function createPosition(options: PositionOptions = {}): Position {
  checkOptionNames(options, ['rules', 'scores', 'seat', 'rolls']);
  const rules = resolveRules(options.rules);
  if (options.scores !== undefined) checkTwoScores(options.scores);
  return Object.freeze({ ...party.createPosition(options), rules }) as Position;
}

/** Plays a game to its end and gives its last state. Rejects if a player makes an illegal move, with the refusal as `cause`. */
export async function playGame(options: PlayOptions): Promise<GameState> {
  if (options?.players?.length !== 2)
    throw new TypeError('The players are two functions, such as [classic, holdAt(25)].');
  const end = await playToEnd(options as unknown as party.PlayOptions, resolveRules);
  return end as GameState;
}

/** Holds once the turn's points, before the multiplier, reach `points`. It looks at nothing else. */
export const holdAt: (points: number) => Strategy = party.holdAt;

/** The classic computer: `holdAt(20)`. It rolls on even when holding would win. */
export const classic: Strategy = party.classic;
