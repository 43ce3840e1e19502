// Runs one event through the machine, with no actor.
import { type AnyActorScope, createActor } from 'xstate';
import { trustState } from './checked-state.js';
import { deepFreeze } from './freeze.js';
import { type Happening, type MachineEvent, machine } from './machine.js';
import type { GameState } from './progress.js';

interface TakenStep {
  readonly state: GameState;
  readonly happened: readonly Happening[];
}

// The machine wants an actor to run in. Making one takes as long as a step, so all steps share this one, never started.
const idleActor = createActor(machine, { input: {} });

/** Surroundings for the machine that do nothing but list what it emits. */
function makeScope(happened: Happening[]): AnyActorScope {
  return {
    self: idleActor,
    system: idleActor.system,
    id: idleActor.id,
    sessionId: idleActor.sessionId,
    logger: () => {},
    stopChild: () => {},
    actionExecutor: ({ exec, info, params }) => exec?.(info, params),
    defer: (action) => action(),
    emit: (happening) => happened.push(happening),
  };
}

function askMachine(before: GameState, event: MachineEvent): TakenStep {
  const { phase, ...context } = before;
  const snapshot = machine.resolveState({ value: phase, context });
  const happened: Happening[] = [];
  const after = machine.transition(snapshot, event, makeScope(happened));
  const state = trustState({ ...after.context, phase: after.value as GameState['phase'] });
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
  const rolls = event.type === 'dice' ? Object.freeze([...before.rolls, event.roll]) : before.rolls;
  // Every part is frozen already, so freezing the whole here saves looking at each.
  const state = Object.freeze({ ...before, phase, turn, rolls });
  return { state: trustState(state), happened };
}

/** The event must be one that the state waits for. */
export function takeStep(before: GameState, event: MachineEvent): TakenStep {
  const { rollCount, points, multiplier } = before.turn;
  const name = event.type === 'dice' ? `${event.roll[0]}-${event.roll[1]}` : event.type;
  const key = `${before.seat} ${rollCount} ${points} ${multiplier} ${name}`;
  const known = stepsWithinTurns.get(key);
  if (known) return repeatStep(before, event, known);

  const { state, happened } = askMachine(before, event);
  const endsTurn = happened.some(({ type }) => type === 'turn-ended');
  if (!endsTurn) stepsWithinTurns.set(key, { phase: state.phase, turn: state.turn, happened });
  return { state, happened };
}
