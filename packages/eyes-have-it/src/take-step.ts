// Runs one event through the machine, with no actor.
import { transition } from 'xstate';
import { trustState } from './checked-state.js';
import { deepFreeze } from './freeze.js';
import { type Happening, type MachineEvent, machine } from './machine.js';
import { finishTurn, type GameState, recordResult, recordRoll, type TurnResult } from './progress.js';
import type { Rules } from './rules.js';
import type { TurnEnding } from './scoring.js';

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

/** What the machine made of an event, apart from the scores. */
interface KnownStep extends Pick<GameState, 'phase' | 'seat' | 'turn'> {
  readonly roundsAdded: number;
  /** The roll or the choice. */
  readonly cause: readonly Happening[];
  /** Undefined if the turn goes on. */
  readonly ending: TurnEnding | undefined;
}

/**
 * Asking the machine is slow. Until a turn ends with someone at the target, its answer depends only on the seats, the
 * turn and the event, so it is remembered. There are only a few thousand answers for each seat.
 */
const knownSteps = new Map<string, KnownStep>();

function nameStep({ scores, seat, turn }: GameState, event: MachineEvent): string {
  const eventName = event.type === 'dice' ? `${event.roll[0]}-${event.roll[1]}` : event.type;
  return `${seat}/${scores.length} ${turn.rollCount} ${turn.points} ${turn.multiplier} ${eventName}`;
}

const reachesTarget = ({ scores }: TurnResult, { target }: Rules): boolean => Math.max(...scores) >= target;

function remember(before: GameState, event: MachineEvent, { state, happened }: TakenStep): void {
  const result = happened.find((happening) => happening.type === 'turn-ended')?.result;
  if (result && reachesTarget(result, before.rules)) return;
  knownSteps.set(nameStep(before, event), {
    phase: state.phase,
    seat: state.seat,
    turn: state.turn,
    roundsAdded: state.round - before.round,
    cause: Object.freeze(happened.slice(0, 1)),
    ending: result?.ending,
  });
}

/** Undefined if only the machine can say what comes next. */
function repeatStep(before: GameState, event: MachineEvent): TakenStep | undefined {
  const known = knownSteps.get(nameStep(before, event));
  if (!known) return undefined;
  const { phase, seat, cause, ending } = known;
  if (!ending) {
    // A choice leaves the turn as it is, with any fields that the caller has added to it.
    const turn = event.type === 'dice' ? known.turn : before.turn;
    const rolls = event.type === 'dice' ? Object.freeze([...before.rolls, event.roll]) : before.rolls;
    // Every part is frozen already, so freezing the whole here saves looking at each.
    return { state: trustState(Object.freeze({ ...before, phase, turn, rolls })), happened: cause };
  }

  const played = event.type === 'dice' ? recordRoll(before, event.roll) : before;
  const result = finishTurn(played, ending);
  if (reachesTarget(result, before.rules)) return undefined;
  const round = before.round + known.roundsAdded;
  const state = trustState(Object.freeze({ ...recordResult(played, result), phase, seat, round }));
  return { state, happened: deepFreeze([...cause, { type: 'turn-ended', result }]) };
}

/** The event must be one that the state waits for. */
export function takeStep(before: GameState, event: MachineEvent): TakenStep {
  const repeated = repeatStep(before, event);
  if (repeated) return repeated;
  const taken = askMachine(before, event);
  remember(before, event, taken);
  return taken;
}
