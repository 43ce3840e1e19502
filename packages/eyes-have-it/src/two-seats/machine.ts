import type { StateMachine } from 'xstate';
import { buildMachine } from '../machine.js';
import { resolveRules } from './rules.js';
import type { Happening, Progress, Rules, Scores, Seat } from './types.js';

/** A machine's type with its context, input, output and emitted events narrowed to two seats. The rest stay as they are. */
type WithTwoSeats<Machine> =
  Machine extends StateMachine<
    infer _Context,
    infer Event,
    infer Children,
    infer Actor,
    infer Action,
    infer Guard,
    infer Delay,
    infer Value,
    infer Tag,
    infer _Input,
    infer _Output,
    infer _Emitted,
    infer Meta,
    infer Schema
  >
    ? StateMachine<
        Progress,
        Event,
        Children,
        Actor,
        Action,
        Guard,
        Delay,
        Value,
        Tag,
        Partial<Rules> | undefined,
        { readonly winners: readonly Seat[]; readonly scores: Scores },
        Happening,
        Meta,
        Schema
      >
    : never;

type TwoSeatMachine = WithTwoSeats<ReturnType<typeof buildMachine>>;

/**
 * The flow of the game. It rests in `rolling` (send `dice`), `choosing` (send `roll` or `hold`) or `over`, and takes
 * the house rules as its input. Like any xstate machine it ignores an illegal event, so ask `snapshot.can` first.
 * It emits each `Happening`, and its output is the winners and the scores.
 */
export const machine = /* @__PURE__ */ buildMachine(resolveRules) as unknown as TwoSeatMachine;
