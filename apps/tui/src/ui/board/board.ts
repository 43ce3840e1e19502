import type { Setup, Step } from '../../core/contract/game.js';
import type { Match } from '../../core/play/match.js';
import { historyOf, stepOf } from '../../core/play/match.js';
import type { Rich } from '../../text/rich.js';
import type { DiceView } from '../art/dice.js';
import type { KeyHelp } from '../input/bindings.js';
import type { Controls } from '../input/buttons.js';
import type { Size } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';

/** One moment at the table. */
export interface Scene<State = unknown, Happening = unknown, Cursor = unknown> extends Step<State, Happening> {
  /** All that has happened so far. */
  readonly history: readonly Happening[];
  readonly setup: Setup;
  readonly size: Size;
  /** Dice on their way: tumbling, or being typed in. The state is still the one before them. */
  readonly incoming?: DiceView | undefined;
  /** Whether the table waits for the faces of real dice. */
  readonly wantsFaces?: boolean;
  /** Present while a person is choosing. */
  readonly cursor?: Cursor | undefined;
  /** A move that is about to be played. */
  readonly intent?: string | undefined;
  /** From 0 to 1 as the state's own animation runs. 1 by default. */
  readonly motion?: number;
}

export interface BoardActions<Cursor> {
  moveCursor(cursor: Cursor): void;
  play(move: string): void;
}

/** How a game looks and is played on the screen. It is all pure functions, so play, review and practice share it. */
export interface Board<State = unknown, Happening = unknown, Cursor = unknown> {
  readonly heights: Readonly<Record<Size, number>>;
  /** How many milliseconds a finished turn stays in view, at normal speed, before the computer takes the dice. */
  readonly handoverTime: number;
  keys(setup: Setup): KeyHelp;
  /** For the first line, the most important first. */
  captions(scene: Scene<State, Happening, Cursor>): readonly string[];
  draw(canvas: Canvas, scene: Scene<State, Happening, Cursor>): void;
  /** How many milliseconds this step's own animation takes at normal speed. */
  motionTime(step: Step<State, Happening>): number;
  /** What just happened and what to do next. */
  status(scene: Scene<State, Happening, Cursor>): Rich;
  /** Where the cursor starts at a choice. It is never recorded. */
  cursorFor(state: State): Cursor;
  controls(state: State, cursor: Cursor, actions: BoardActions<Cursor>): Controls;
}

/** A match at one of its states, with nothing moving. */
export function sceneOf(match: Match, size: Size, at?: number): Scene {
  return { ...stepOf(match, at), history: historyOf(match, at), setup: match.record, size };
}
