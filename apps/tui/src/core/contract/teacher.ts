import type { Task } from '../task.js';
import type { Advice, SolverCache } from './coach.js';
import type { Setup } from './game.js';

/** A choice to be made, away from any game. */
export interface Question<State = unknown> {
  readonly setup: Setup;
  readonly state: State;
  /** For a mistake from a game: the move that was made there. */
  readonly played?: string | undefined;
  advise(played?: string): Advice;
}

export interface Lesson {
  /** In progress files, so it never changes. */
  readonly name: string;
  readonly title: string;
  /** The part of the course that it belongs to, which names the goal, such as "For a low score". */
  readonly part: string;

  /** The names of the game's themes that it teaches. */
  readonly themes?: readonly string[];
  /** Two or three sentences, shown with the best move in `example`. */
  readonly idea: string;
  /** A position's code, as are the questions. docs/records.md gives each game's codes, under `puzzle`. */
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
  /** The best move, in a game with so few moves that one of them could become a safe guess. */
  readonly answer?: string;
  /** Whether nobody would be tempted by the wrong move. Such a puzzle is served only when no other is left. */
  readonly isObvious?: boolean;
}

/** What the lessons of one part add up to. */
export interface RuleOfThumb {
  readonly part: string;
  /** A sentence or two each. */
  readonly steps: readonly string[];
}

/** What takes the solver a while, and so is worked out by the build. It is plain data. */
export interface Material {
  /** The easiest first. */
  readonly puzzles: readonly Puzzle[];
  /** For each of the teacher's rules of thumb: what it is worth against perfect play, in words. */
  readonly worth: readonly string[];
}

/** A game's lessons and puzzles. */
export interface Teacher<State = unknown> {
  /** The first teaches the game itself, and the rest its rules of thumb. */
  readonly lessons: readonly Lesson[];
  readonly rules: readonly RuleOfThumb[];
  /** How a rule's steps work together, where that needs saying. */
  readonly howToFollow?: string;
  /** The rules that the puzzles are played by, for a worksheet. */
  readonly terms: string;
  prepare(solverCache: SolverCache): Task<Material>;
  /** Throws a `RangeError` for a code that is no position with a move to make. */
  checkCode(code: string): void;
  /** For a code that passes that check. */
  pose(code: string, solverCache: SolverCache): Task<Question<State>>;
  /** The codes of other positions that could be asked in this one's place, the most alike first. */
  listOthers(code: string): string[];
  /** Whether the idea that decides a position clearly decides one of those others too. */
  sharesIdea(code: string, other: string, solverCache: SolverCache): Task<boolean>;
  /** How the rule of thumb picks its move here, and not `played`. Undefined where there is only one move. */
  explainByRule(code: string, played: string | undefined): string | undefined;
  /** For plain mode: what a player must know of a position that the game's own question leaves out. */
  introduce?(state: State): string;
  /** The position's own fields in a worksheet's JSON. */
  describe(code: string): object;
}
