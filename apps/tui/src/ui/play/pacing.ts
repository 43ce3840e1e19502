import type { Roll } from '@boxcars/dice';
import { and, assertEvent, assign, not, setup } from 'xstate';
import type { GameEvent } from '../../core/contract/game.js';
import type { Session } from '../../core/play/session.js';
import { isOver, type Match, moverOf, needOf, stepOf } from '../../core/records/match.js';
import type { Speed } from '../../core/settings/settings.js';
import { type Board, LONGEST_FLOURISH_MS } from '../board/board.js';

const PACE: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const FRAME_MS = 25;
const TUMBLE_MS = 720;
const OPENING_MS = 450;
const THINKING_MS = 750;
const GUARD_MS = 250;

export interface PacingInput {
  readonly session: Session;
  readonly board: Board;
  readonly speed: Speed;
}

/** A stretch of time, on the clock of `performance.now`. */
interface Period {
  readonly from: number;
  readonly to: number;
}

export interface Pacing extends PacingInput {
  /** The game as far as the player may know it. The session is ahead while dice tumble: a roll is saved first. */
  readonly shown: Match;
  /** The time of the frame in view. */
  readonly now: number;
  /** When the last step's own animation runs. */
  readonly motion: Period;
  readonly thrown: (Period & { readonly roll: Roll; readonly style: number }) | undefined;
  /** Whether the game waits for that animation. */
  readonly isOccasion: boolean;
  /** The move that the computer is about to play. */
  readonly intent: string | undefined;
  /** What an undo has just taken back. */
  readonly undone: GameEvent | undefined;
  /** Until then, Enter is more likely a skip that came a moment late than a move. */
  readonly guardedUntil: number;
}

export type PacingEvent =
  /** A person's move, or the faces of real dice. */
  | { readonly type: 'play'; readonly event: GameEvent }
  | { readonly type: 'roll' | 'undo' | 'skip' | 'pause' | 'resume' | 'coach-loaded' | 'other-key' };

/** How far through a period the frame in view is, from 0 to 1. */
export const progressOf = ({ from, to }: Period, now: number): number => (now >= to ? 1 : (now - from) / (to - from));

function periodOf(milliseconds: number, { speed }: Pacing): Period {
  const from = performance.now();
  return { from, to: from + milliseconds * PACE[speed] };
}

function goesOnByItself({ match, hasRealDice }: Session): boolean {
  const need = needOf(match);
  const isComputer = moverOf(match)?.computer !== undefined;
  return need.type === 'roll' ? !hasRealDice && (isComputer || !need.opensTurn) : isComputer;
}

/** Whether the table is moving on by itself, or would be but for a pause, so that a key can only skip ahead. */
export const isBusy = ({ thrown, isOccasion, session }: Pacing): boolean =>
  thrown !== undefined || isOccasion || goesOnByItself(session);

export const isGuarded = (context: Pacing): boolean => !isBusy(context) && performance.now() < context.guardedUntil;

/** Plays on to the next thing that a person must do, or to a choice for which the computer still needs the coach. */
function playAhead(session: Session): void {
  while (goesOnByItself(session)) {
    if (needOf(session.match).type === 'roll') session.roll();
    else {
      const move = session.computerMove();
      if (move === undefined) return;
      session.play(move);
    }
  }
}

const guarded = (context: Pacing): Partial<Pacing> => ({ guardedUntil: periodOf(GUARD_MS, context).to });

function caughtUp(context: Pacing): Partial<Pacing> {
  const { session, board, shown } = context;
  const settled = { thrown: undefined, intent: undefined };
  if (shown.states === session.match.states) return settled;
  const length = board.motionTime(stepOf(session.match));
  const motion = periodOf(length, context);
  const isOccasion = length > LONGEST_FLOURISH_MS && context.speed !== 'instant';
  return {
    ...settled,
    shown: session.match,
    undone: undefined,
    motion,
    isOccasion,
    now: motion.from,
    ...(isOver(session.match) && guarded(context)),
  };
}

/**
 * Shows a game at a pace that one can follow. It is the only thing at the table that plays on the session or holds a
 * timer, and the screen is a function of its snapshot. `flow` is what the table is doing; `clock` ticks while it moves.
 */
export const pacing = setup({
  types: { input: {} as PacingInput, context: {} as Pacing, events: {} as PacingEvent },
  guards: {
    waitsForPerson: ({ context }) => !goesOnByItself(context.session),
    isOccasion: ({ context }) => context.isOccasion,
    isChoice: ({ context }) => needOf(context.shown).type === 'choice',
    hasIntent: ({ context }) => context.intent !== undefined,
    opensTurn({ context }) {
      const need = needOf(context.shown);
      return need.type === 'roll' && need.opensTurn;
    },
    isInstant: ({ context }) => context.speed === 'instant',
    isMoving: ({ context: { now, motion, thrown } }) => now < Math.max(motion.to, thrown?.to ?? 0),
  },
  actions: {
    // These go through `assign` because xstate runs those in order, before the guards that read the session.
    throwDice: assign(({ context }) => {
      const thrown = { roll: context.session.roll(), style: Math.random(), ...periodOf(TUMBLE_MS, context) };
      return { thrown, now: thrown.from };
    }),
    playEvent: assign(({ context, event }) => {
      assertEvent(event, 'play');
      context.session.play(event.event);
      return {};
    }),
    playIntent: assign(({ context: { session, intent } }) => {
      if (intent !== undefined) session.play(intent);
      return {};
    }),
    playAhead: assign(({ context }) => {
      playAhead(context.session);
      return {};
    }),
    show: assign(({ context }) => caughtUp(context)),
    endMotion: assign(({ context }) => ({
      isOccasion: false,
      motion: { from: 0, to: 0 },
      ...(context.isOccasion && isOver(context.shown) && guarded(context)),
    })),
    undo: assign(({ context: { session } }) => ({
      undone: session.undo(),
      shown: session.match,
      isOccasion: false,
      guardedUntil: 0,
    })),
    think: assign({ intent: ({ context }) => context.session.computerMove() }),
    guard: assign(({ context }) => guarded(context)),
    dropGuard: assign({ guardedUntil: 0 }),
    tick: assign({ now: () => performance.now() }),
  },
  delays: {
    frame: FRAME_MS,
    tumble: ({ context }) => TUMBLE_MS * PACE[context.speed],
    occasion: ({ context }) => Math.max(0, context.motion.to - performance.now()),
    thinking: ({ context }) => THINKING_MS * PACE[context.speed],
    handover: ({ context: { shown, board, speed } }) =>
      (shown.states.length === 1 ? OPENING_MS : board.handoverTime) * PACE[speed],
  },
}).createMachine({
  id: 'pacing',
  type: 'parallel',
  context: ({ input }) => ({
    ...input,
    shown: input.session.match,
    now: 0,
    motion: { from: 0, to: 0 },
    isOccasion: false,
    thrown: undefined,
    intent: undefined,
    undone: undefined,
    guardedUntil: 0,
  }),
  on: { 'other-key': { actions: 'dropGuard' } },
  states: {
    flow: {
      initial: 'paused',
      on: { pause: '.paused', skip: '.skipping', undo: { actions: ['undo', 'endMotion'], target: '.showing' } },
      states: {
        paused: { on: { resume: 'showing' } },
        showing: {
          entry: 'show',
          always: [
            { guard: 'isOccasion', target: 'celebrating' },
            { guard: 'waitsForPerson', target: 'waiting' },
            { guard: 'isChoice', actions: 'think', target: 'choosing' },
            { guard: 'isInstant', target: 'skipping' },
            { guard: 'opensTurn', target: 'handingOver' },
            { target: 'tumbling' },
          ],
        },
        waiting: { on: { roll: 'tumbling', play: { actions: 'playEvent', target: 'showing' } } },
        celebrating: { after: { occasion: { actions: 'endMotion', target: 'showing' } } },
        handingOver: { after: { handover: 'tumbling' } },
        tumbling: {
          entry: 'throwDice',
          always: { guard: 'isInstant', target: 'skipping' },
          after: { tumble: { actions: 'guard', target: 'showing' } },
        },
        choosing: {
          always: { guard: and(['hasIntent', 'isInstant']), target: 'skipping' },
          after: { thinking: { guard: 'hasIntent', actions: ['playIntent', 'guard'], target: 'showing' } },
          on: { 'coach-loaded': { guard: not('hasIntent'), target: 'showing' } },
        },
        skipping: { entry: ['playAhead', 'show', 'endMotion'], always: 'showing' },
      },
    },
    clock: {
      initial: 'still',
      states: {
        still: { always: { guard: 'isMoving', target: 'running' } },
        running: {
          always: { guard: not('isMoving'), target: 'still' },
          after: { frame: { actions: 'tick', target: 'still' } },
        },
      },
    },
  },
});
