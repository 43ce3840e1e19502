// Runs one event through the machine, with no actor.
import { transition } from 'xstate';
import { trustState } from './checked-state.js';
import { deepFreeze } from './freeze.js';
import { type Happening, type MachineEvent, machine } from './machine.js';
import type { GameState } from './progress.js';

interface TakenStep {
  readonly state: GameState;
  readonly happened: readonly Happening[];
}

function askMachine(before: GameState, event: MachineEvent): TakenStep {
  const { phase, ...context } = before;
  const snapshot = machine.resolveState({ value: phase, context });
  const [after, actions] = transition(machine, snapshot, event);
  const state = trustState({ ...after.context, phase: after.value as GameState['phase'] });
  // With no actor to run its actions, the machine returns them. Each one emits a happening.
  const happened = actions.map(({ params }) => (params as { event: Happening }).event);
  return { state, happened: deepFreeze(happened) };
}

/** What the machine made of an event that did not end the turn. */
interface StepWithinTurn extends Pick<GameState, 'phase' | 'turn'> {
  readonly happened: readonly Happening[];
}

/**
 * Three steps in four stay within a turn. Such a step depends only on the seat, the turn and the event, and asking the
 * machine is slow, so its answer is remembered. There are only a few thousand of them for each seat.
 */
const stepsWithinTurns = new Map<string, StepWithinTurn>();

function repeatStep(before: GameState, event: MachineEvent, { phase, turn, happened }: StepWithinTurn): TakenStep {
  if (event.type !== 'dice') return { state: trustState({ ...before, phase }), happened };
  return { state: trustState({ ...before, phase, turn, rolls: [...before.rolls, event.roll] }), happened };
}

/** The event must be one that the state waits for. */
export function takeStep(before: GameState, event: MachineEvent): TakenStep {
  const { rollCount, points, multiplier } = before.turn;
  const name = event.type === 'dice' ? event.roll.join('-') : event.type;
  const key = `${before.seat} ${rollCount} ${points} ${multiplier} ${name}`;
  const known = stepsWithinTurns.get(key);
  if (known) return repeatStep(before, event, known);

  const { state, happened } = askMachine(before, event);
  const endsTurn = happened.some(({ type }) => type === 'turn-ended');
  if (!endsTurn) stepsWithinTurns.set(key, { phase: state.phase, turn: state.turn, happened });
  return { state, happened };
}
