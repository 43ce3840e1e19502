import type { Pair } from '@boxcars/dice';
import type { Happening, Seat, Turn, TurnResult } from '@boxcars/eyes-have-it';
import type { Scene } from '../../../ui/board/board.js';
import type { EyesState } from '../state.js';

/** The cursor is the focused button: 0 for Roll, 1 for Hold. */
export type EyesScene = Scene<EyesState, Happening, number>;

export interface TurnView {
  readonly seat: Seat;
  readonly turn: Turn;
  readonly rolls: readonly Pair[];
  readonly result: TurnResult | undefined;
}

/** The turn on the felt. A finished one stays until the dice of the next are on their way. */
export function turnInView({ state, incoming }: EyesScene): TurnView {
  const result = state.rolls.length === 0 && !incoming ? state.results.at(-1) : undefined;
  return result ? { seat: result.seat, turn: result, rolls: result.rolls, result } : { ...state, result };
}
