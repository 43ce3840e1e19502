import { type Pair, type Roll, toRoll } from '@boxcars/dice';
import { initialTransition, type SnapshotFrom, transition } from 'xstate';
import { show } from './checks.js';
import { freeze } from './freeze.js';
import { type MachineEvent, machine } from './machine.js';
import type { Progress, TurnResult } from './progress.js';
import { type Rules, resolveRules } from './rules.js';
import { addRoll, effectOf, MOVES, type Move, type RollEffect, type Seat, type Turn } from './scoring.js';

/** A game at rest: frozen, plain data. */
export interface GameState extends Progress {
  readonly phase: 'rolling' | 'choosing' | 'over';
}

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

/** One thing that a roll or a move brought about. */
export type Happening =
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly roll: Pair;
      readonly effect: RollEffect;
      readonly turn: Turn;
    }
  | { readonly type: 'chose'; readonly seat: Seat; readonly move: Move }
  | { readonly type: 'turn-ended'; readonly result: TurnResult }
  | { readonly type: 'game-ended'; readonly winners: readonly Seat[] };

/** Why a roll or a move was refused. Stable across releases. */
export type RefusalCode = 'game-over' | 'roll-expected' | 'choice-expected' | 'wrong-dice-count' | 'unknown-move';

/** The next state and what happened, or a refusal. */
export type Step =
  | { readonly ok: true; readonly state: GameState; readonly happened: readonly Happening[] }
  | { readonly ok: false; readonly code: RefusalCode; readonly message: string };

const OUT_OF_TURN: Record<GameState['phase'], Step> = freeze({
  rolling: { ok: false, code: 'roll-expected', message: 'The dice must be rolled first.' },
  choosing: { ok: false, code: 'choice-expected', message: 'Choose to roll or hold first.' },
  over: { ok: false, code: 'game-over', message: 'The game is over.' },
});

/** The state of an actor that runs `machine`, for `whatNext` and the solver. */
export function fromSnapshot(snapshot: SnapshotFrom<typeof machine>): GameState {
  if (!snapshot?.context?.turn) throw new TypeError("Expected a snapshot, as an actor's getSnapshot gives.");
  return Object.freeze({ ...snapshot.context, phase: snapshot.value as GameState['phase'] });
}

function checkState(state: GameState): void {
  if (!Object.hasOwn(OUT_OF_TURN, state?.phase) || !state.turn)
    throw new TypeError('Expected a game state, as newGame gives.');
}

function send(before: GameState, event: MachineEvent, first: Happening): Step {
  const { phase, ...context } = before;
  const snapshot = machine.resolveState({ value: phase, context });
  if (!snapshot.can(event)) return OUT_OF_TURN[phase];
  const state = fromSnapshot(transition(machine, snapshot, event)[0]);
  const happened = [first];
  const result = state.results[before.results.length];
  if (result) happened.push({ type: 'turn-ended', result });
  if (state.phase === 'over') happened.push({ type: 'game-ended', winners: state.winners });
  return freeze({ ok: true, state, happened });
}

/** A game before its first roll. */
export function newGame(rules?: Partial<Rules>): GameState {
  return fromSnapshot(initialTransition(machine, resolveRules(rules))[0]);
}

/** What the game waits for: dice, a seat's choice, or nothing. */
export function whatNext(state: GameState): Need {
  checkState(state);
  const { phase, seat, round, rolls, winners } = state;
  if (phase === 'over') return { type: 'over', winners };
  if (phase === 'choosing') return { type: 'choice', seat, moves: MOVES };
  return { type: 'roll', seat, round, dice: 2, opensTurn: rolls.length === 0 };
}

/** Lands the dice. Throws if `faces` is not a roll at all. */
export function applyRoll(state: GameState, faces: Roll): Step {
  checkState(state);
  const roll = toRoll(faces);
  if (state.phase !== 'rolling') return OUT_OF_TURN[state.phase];
  if (roll.length !== 2) return { ok: false, code: 'wrong-dice-count', message: 'This roll takes two dice.' };
  const rolled = { seat: state.seat, roll, effect: effectOf(roll), turn: addRoll(state.turn, roll) };
  return send(state, { type: 'dice', roll }, { type: 'rolled', ...rolled });
}

/** Chooses to roll again or to hold. */
export function applyMove(state: GameState, move: Move): Step {
  checkState(state);
  if (!MOVES.includes(move)) {
    return { ok: false, code: 'unknown-move', message: `The moves are roll and hold, not ${show(move)}.` };
  }
  return send(state, { type: move }, { type: 'chose', seat: state.seat, move });
}
