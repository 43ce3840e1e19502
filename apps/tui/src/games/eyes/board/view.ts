import type { Pair } from '@boxcars/dice';
import type { Happening, RollEffect, Seat, Turn, TurnResult } from '@boxcars/eyes-have-it';
import type { Scene } from '../../../ui/board/board.js';
import type { EyesState, EyesStep } from '../state.js';

/** The cursor is the focused button: 0 for Roll, 1 for Hold. */
export type EyesScene = Scene<EyesState, Happening, number>;

export interface TurnView {
  readonly seat: Seat;
  readonly turn: Turn;
  readonly rolls: readonly Pair[];
  readonly result: TurnResult | undefined;
}

/** What the roll that led here did, if a roll did. */
export const effectIn = ({ happened }: EyesStep): RollEffect | undefined =>
  happened.find((each) => each.type === 'rolled')?.effect;

/** The turn on the felt. A finished one stays until the dice of the next are on their way. */
export function turnInView({ state, incoming }: EyesScene): TurnView {
  const result = state.rolls.length === 0 && !incoming ? state.results.at(-1) : undefined;
  return result ? { seat: result.seat, turn: result, rolls: result.rolls, result } : { ...state, result };
}
