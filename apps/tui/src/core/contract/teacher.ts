import type { Task } from '../task.js';
import type { Advice, SolverCache } from './coach.js';
import type { Setup } from './game.js';

/** A choice to be made, away from any game. */
export interface Question<State = unknown> {
  readonly setup: Setup;
  readonly state: State;
  advise(played?: string): Advice;
}

export interface Lesson {
  /** In progress files, so it never changes. */
  readonly name: string;
  readonly title: string;
  /** The names of the game's themes that it teaches. */
  readonly themes?: readonly string[];
  /** Two sentences, shown with the best move in `example`. */
  readonly idea: string;
  /** How the idea picks each answer, for after it. The coach's own reason may be another. */
  readonly moral?: string;
  /** A position's code, as are the questions. */
  readonly example: string;
  readonly questions: readonly { readonly code: string; readonly note?: string }[];
}

export interface Puzzle {
  /** The position and its goal. It is in progress files, so its spelling never changes. */
  readonly code: string;
  /** The same for two puzzles that differ only in their goal. */
  readonly position: string;
  readonly theme: string;
  readonly rating: number;
}

/** What takes the solver a while, and so is worked out by the build. It is plain data. */
export interface Material {
  /** The easiest first. */
  readonly puzzles: readonly Puzzle[];
  /** What the lessons' rule is worth against perfect play, as a sentence. */
  readonly worth: string;
}

/** A game's lessons and puzzles. */
export interface Teacher<State = unknown> {
  readonly lessons: readonly Lesson[];
  /** What the lessons add up to, in at most four sentences. */
  readonly rule: readonly string[];
  /** The rules that the puzzles are played by, for a worksheet. */
  readonly terms: string;
  prepare(solverCache: SolverCache): Task<Material>;
  /** Throws a `RangeError` for a code that is no position with a choice. */
  pose(code: string, solverCache: SolverCache): Task<Question<State>>;
  /** The position's own fields in a worksheet's JSON. */
  describe(code: string): object;
}
