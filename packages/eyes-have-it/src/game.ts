import { type Roll, toRoll } from '@boxcars/dice';
import type { SnapshotFrom } from 'xstate';
import { checkState, startGame } from './checked-state.js';
import { showValue } from './checks.js';
import { deepFreeze } from './freeze.js';
import type { Happening, machine } from './machine.js';
import type { GameState, Position } from './progress.js';
import { type Rules, resolveRules } from './rules.js';
import { MOVES, type Move, type Seat } from './scoring.js';
import { takeStep } from './take-step.js';

/** What a game waits for. */
export type Need =
  | {
      readonly type: 'roll';
      readonly seat: Seat;
      readonly round: number;
      readonly dice: 2;
      readonly opensTurn: boolean;
    }
  | { readonly type: 'choice'; readonly seat: Seat; readonly moves: readonly Move[] }
  | { readonly type: 'over'; readonly winners: readonly Seat[] };

/** Why a roll or a move was refused. Stable across releases. */
export type RefusalCode = 'game-over' | 'roll-expected' | 'choice-expected' | 'wrong-dice-count' | 'unknown-move';

/** The next state and what happened, or a refusal. */
export type Step =
  | { readonly ok: true; readonly state: GameState; readonly happened: readonly Happening[] }
  | { readonly ok: false; readonly code: RefusalCode; readonly message: string };

const OUT_OF_TURN: Record<GameState['phase'], Step> = deepFreeze({
  rolling: { ok: false, code: 'roll-expected', message: 'The dice must be rolled first.' },
  choosing: { ok: false, code: 'choice-expected', message: 'Choose to roll or hold first.' },
  over: { ok: false, code: 'game-over', message: 'The game is over.' },
});

/** The state of an actor that runs `machine`, for `whatNext` and the other functions. */
export function fromSnapshot(snapshot: SnapshotFrom<typeof machine>): GameState {
  if (!snapshot?.context?.turn) throw new TypeError("Expected a snapshot, as an actor's getSnapshot gives.");
  return checkState({ ...snapshot.context, phase: snapshot.value as GameState['phase'] });
}

/** A game before its first roll. */
export function newGame(rules?: Partial<Rules>): GameState {
  return startGame(resolveRules(rules));
}

/** What the game waits for: dice, a seat's choice, or nothing. */
export function whatNext(from: GameState | Position): Need {
  const state = checkState(from);
  const { phase, seat, round, turn, winners } = state;
  if (phase === 'over') return { type: 'over', winners };
  if (phase === 'choosing') return { type: 'choice', seat, moves: MOVES };
  return { type: 'roll', seat, round, dice: 2, opensTurn: turn.rollCount === 0 };
}

/** Gives the game the dice that were rolled. Throws if `faces` is not a roll at all. */
export function applyRoll(from: GameState | Position, faces: Roll): Step {
  const state = checkState(from);
  const roll = toRoll(faces);
  if (state.phase !== 'rolling') return OUT_OF_TURN[state.phase];
  if (roll.length !== 2) return { ok: false, code: 'wrong-dice-count', message: 'This roll takes two dice.' };
  return Object.freeze({ ok: true, ...takeStep(state, { type: 'dice', roll }) });
}

/** Chooses to roll again or to hold. */
export function applyMove(from: GameState | Position, move: Move): Step {
  const state = checkState(from);
  if (!MOVES.includes(move)) {
    return { ok: false, code: 'unknown-move', message: `The moves are roll and hold, not ${showValue(move)}.` };
  }
  if (state.phase !== 'choosing') return OUT_OF_TURN[state.phase];
  return Object.freeze({ ok: true, ...takeStep(state, { type: move }) });
}
