import { isFace, type Pair } from '@boxcars/dice';
import { assertEvent, assign, setup } from 'xstate';
import { forcedEnding, opening, type Progress, withRoll, withTurnEnded } from './progress.js';
import { type Rules, resolveRules } from './rules.js';

/** What the machine takes. Choosing to roll and the dice landing are separate events. */
export type MachineEvent =
  { readonly type: 'dice'; readonly roll: Pair } | { readonly type: 'roll' } | { readonly type: 'hold' };

function isPair(roll: unknown): boolean {
  return Array.isArray(roll) && roll.length === 2 && isFace(roll[0]) && isFace(roll[1]);
}

/**
 * The flow of the game. It rests in `rolling` (send `dice`), `choosing` (send `roll` or `hold`) or `over`, and takes
 * the house rules as its input. Like any xstate machine it ignores an illegal event, so ask `snapshot.can` first.
 */
export const machine = setup({
  types: {
    context: {} as Progress,
    events: {} as MachineEvent,
    input: {} as Partial<Rules> | undefined,
  },
  guards: {
    showsTwoFaces: ({ event }) => event.type === 'dice' && isPair(event.roll),
    rollEndsTurn: ({ context }) => forcedEnding(context) !== undefined,
    hasWinner: ({ context }) => context.winners.length > 0,
  },
  actions: {
    addRoll: assign(({ context, event }) => {
      assertEvent(event, 'dice');
      return withRoll(context, event.roll);
    }),
    endTurn: assign(({ context }) => withTurnEnded(context)),
  },
}).createMachine({
  id: 'eyes-have-it',
  context: ({ input }) => opening(resolveRules(input)),
  initial: 'rolling',
  states: {
    rolling: {
      on: { dice: { guard: 'showsTwoFaces', actions: 'addRoll', target: 'choosing' } },
    },
    choosing: {
      always: { guard: 'rollEndsTurn', target: 'endingTurn' },
      on: { roll: 'rolling', hold: 'endingTurn' },
    },
    endingTurn: {
      entry: 'endTurn',
      always: [{ guard: 'hasWinner', target: 'over' }, { target: 'rolling' }],
    },
    over: { type: 'final' },
  },
});
