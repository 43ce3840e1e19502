import type { Setup } from '../../match/game.js';
import type { Rich } from '../../text/rich.js';
import type { DiceView } from '../art/dice.js';
import type { Controls } from '../input/buttons.js';
import type { Size } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';
import type { KeyHelp } from '../screens/help.js';

/** One moment at the table. */
export interface Scene<State = unknown, Cursor = unknown> {
  readonly state: State;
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

export interface Hands<Cursor> {
  readonly width: number;
  moveCursor(cursor: Cursor): void;
  play(move: string): void;
}

/** How a game looks and is played on the screen. It is all pure functions, so play, review and practice share it. */
export interface Table<State = unknown, Cursor = unknown> {
  readonly heights: Readonly<Record<Size, number>>;
  /** How many milliseconds a finished turn stays in view, at normal speed, before the computer takes the dice. */
  readonly handoverTime: number;
  keys(setup: Setup): KeyHelp;
  /** For the first line, the most important first. */
  captions(scene: Scene<State, Cursor>): readonly string[];
  draw(canvas: Canvas, scene: Scene<State, Cursor>): void;
  /** How many milliseconds this state's own animation takes at normal speed. */
  motionTime(state: State): number;
  /** What just happened and what to do next. */
  status(scene: Scene<State, Cursor>): Rich;
  /** Where the cursor starts at a choice. It is never recorded. */
  cursorFor(state: State): Cursor;
  controls(state: State, cursor: Cursor, hands: Hands<Cursor>): Controls;
}
