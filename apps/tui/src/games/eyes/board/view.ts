import type { Pair } from '@boxcars/dice';
import type { Happening, RollEffect, Seat, Turn, TurnResult } from '@boxcars/eyes-have-it/party';
import type { Scene } from '../../../ui/board/board.js';
import type { EyesStep, PartyState } from '../state.js';

/** The cursor is the focused button: 0 for Roll, 1 for Hold. */
export type EyesScene = Scene<PartyState, Happening, number>;

export interface TurnView {
  readonly seat: Seat;
  readonly turn: Turn;
  readonly rolls: readonly Pair[];
  /** Present once the turn is over. */
  readonly result: TurnResult | undefined;
}

/** What the roll that led here did, if a roll did. */
export function findRollEffect({ happened }: EyesStep): RollEffect | undefined {
  return happened.find((happening) => happening.type === 'rolled')?.effect;
}

/** The turn that this step ended, if it ended one. */
export function findEndedTurn({ happened }: EyesStep): TurnResult | undefined {
  return happened.find((happening) => happening.type === 'turn-ended')?.result;
}

/** The turn on the felt. A finished one stays until the dice of the next are on their way. */
export function viewTurn({ state, incoming }: EyesScene): TurnView {
  const last = state.results.at(-1);
  const isBetweenTurns = state.rolls.length === 0 && !incoming;
  if (last && isBetweenTurns) return { seat: last.seat, turn: last, rolls: last.rolls, result: last };
  return { seat: state.seat, turn: state.turn, rolls: state.rolls, result: undefined };
}
