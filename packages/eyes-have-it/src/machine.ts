import { isFace, type Pair, toRoll } from '@boxcars/dice';
import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
import { deepFreeze } from './freeze.js';
import {
  findForcedEnding,
  finishTurn,
  type Progress,
  recordResult,
  recordRoll,
  startProgress,
  type TurnResult,
} from './progress.js';
import { type Rules, resolveRules } from './rules.js';
import {
  classifyRoll,
  findWinner,
  type Move,
  type RollEffect,
  type Scores,
  type Seat,
  type Turn,
  type TurnEnding,
} from './scoring.js';

/** What the machine takes. Choosing to roll and the dice landing are separate events. */
export type MachineEvent =
  { readonly type: 'dice'; readonly roll: Pair } | { readonly type: 'roll' } | { readonly type: 'hold' };

/** One thing that happened because of a roll or a move. */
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

function isPair(roll: unknown): boolean {
  return Array.isArray(roll) && roll.length === 2 && isFace(roll[0]) && isFace(roll[1]);
}

const gameSetup = setup({
  types: {
    context: {} as Progress,
    events: {} as MachineEvent,
    input: {} as Partial<Rules> | undefined,
    emitted: {} as Happening,
    output: {} as { readonly winners: readonly Seat[]; readonly scores: Scores },
  },
  guards: {
    showsTwoFaces: ({ event }) => event.type === 'dice' && isPair(event.roll),
    rolledBoxCars: ({ context }) => findForcedEnding(context) === 'box-cars',
    rolledDouble: ({ context }) => findForcedEnding(context) === 'double',
    rolledFiveTimes: ({ context }) => findForcedEnding(context) === 'five-rolls',
    // With more than two seats, this is the last one. The name was released, and callers may `provide` their own.
    secondSeatPlayed: ({ context }) => context.seat === context.scores.length - 1,
    hasWinner: ({ context }) => findWinner(context.scores, context.rules.target) !== undefined,
    targetReached: ({ context }) => Math.max(...context.scores) >= context.rules.target,
  },
  actions: {
    addRoll: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'dice');
      const roll = toRoll(event.roll) as Pair;
      const rolled = recordRoll(context, roll);
      enqueue.assign(rolled);
      enqueue.emit({ type: 'rolled', seat: context.seat, roll, effect: classifyRoll(roll), turn: rolled.turn });
    }),
    tellChoice: emit(({ context, event }) => {
      assertEvent(event, ['roll', 'hold']);
      return { type: 'chose', seat: context.seat, move: event.type };
    }),
    endTurn: enqueueActions(({ context, enqueue }, ending: TurnEnding) => {
      const result = finishTurn(context, ending);
      enqueue.assign(recordResult(context, result));
      enqueue.emit({ type: 'turn-ended', result });
    }),
    passDice: assign({ seat: ({ context }) => context.seat + 1 }),
    startRound: assign({ seat: 0, round: ({ context }) => context.round + 1 }),
    declareWinner: enqueueActions(({ context, enqueue }) => {
      const winners = deepFreeze([findWinner(context.scores, context.rules.target) as Seat]);
      enqueue.assign({ winners });
      enqueue.emit({ type: 'game-ended', winners });
    }),
  },
});

/** The one statechart. The game for two and the party game differ only in which rules they take as input. */
export function buildMachine(readRules: (input?: Partial<Rules>) => Rules) {
  return gameSetup.createMachine({
    id: 'eyes-have-it',
    context: ({ input }) => startProgress(readRules(input)),
    output: ({ context: { winners, scores } }) => ({ winners, scores }),
    initial: 'rolling',
    states: {
      rolling: {
        on: { dice: { guard: 'showsTwoFaces', actions: 'addRoll', target: 'landed' } },
      },
      landed: {
        always: [
          { guard: 'rolledBoxCars', target: 'boxCars' },
          { guard: 'rolledDouble', target: 'bust' },
          { guard: 'rolledFiveTimes', target: 'banking' },
          { target: 'choosing' },
        ],
      },
      choosing: {
        on: {
          roll: { actions: 'tellChoice', target: 'rolling' },
          hold: { actions: 'tellChoice', target: 'banking' },
        },
      },
      bust: { entry: { type: 'endTurn', params: 'double' }, always: 'turnOver' },
      boxCars: { entry: { type: 'endTurn', params: 'box-cars' }, always: 'turnOver' },
      banking: {
        entry: { type: 'endTurn', params: ({ event }) => (event.type === 'hold' ? 'held' : 'five-rolls') },
        always: 'turnOver',
      },
      turnOver: {
        always: [
          { guard: 'secondSeatPlayed', target: 'roundOver' },
          { actions: 'passDice', target: 'rolling' },
        ],
      },
      roundOver: {
        always: [
          { guard: 'hasWinner', target: 'over' },
          { guard: 'targetReached', target: 'tieBreak' },
          { actions: 'startRound', target: 'rolling' },
        ],
      },
      tieBreak: { always: { actions: 'startRound', target: 'rolling' } },
      over: { type: 'final', entry: 'declareWinner' },
    },
  });
}

/**
 * The flow of the game. It rests in `rolling` (send `dice`), `choosing` (send `roll` or `hold`) or `over`, and takes
 * the house rules as its input. Like any xstate machine it ignores an illegal event, so ask `snapshot.can` first.
 * It emits each `Happening`, and its output is the winners and the scores.
 */
export const machine = buildMachine(resolveRules);
