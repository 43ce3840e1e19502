import type { Task } from '../task.js';
import type { SolverCache, Unit } from './coach.js';
import type { FlagTexts, GameCommand } from './commands.js';
import type { Rules } from './game.js';

/** What a user's module exports. Nothing is known of what it answers. */
export type UserStrategy<Position = unknown> = (position: Position, moves: unknown[]) => unknown;

/** The name of the built-in strategy that every other is set beside. */
export const PERFECT = 'perfect';

export interface Column {
  /** The field in JSON and CSV. */
  readonly key: string;
  readonly title: string;
  readonly unit: Unit;
}

/** What all strategies are judged by. Like all that a judge gives, it is plain data that passes between processes. */
export interface Terms {
  readonly title: string;
  readonly rules: Rules;
  /** The first ranks the strategies: a chance from the highest, and a score from the lowest. */
  readonly columns: readonly [Column, ...Column[]];
  /** What the slips are measured in and against, as a sentence. */
  readonly aboutSlips: string;
  readonly goal?: string;
  readonly table?: Float64Array;
}

export interface Slip {
  readonly position: string;
  readonly move: string;
  readonly better: string;
  readonly loss: number;
  readonly frequency: number;
}

export interface Findings {
  readonly figures: Readonly<Record<string, number>>;
  readonly slips: readonly Slip[];
}

/** One strategy by itself. */
export interface Study<Answers = unknown> extends Findings {
  readonly answers: Answers;
}

/** One strategy against all. */
export interface Meeting extends Findings {
  /** Its chance against each, sitting first. */
  readonly wins: readonly number[];
}

/** How a game works out the exact worth of strategies. */
export interface Judge<Position = unknown, Answers = unknown> {
  terms(flags: FlagTexts, rules: Rules, solverCache: SolverCache): Task<Terms>;
  isBuiltIn(name: string): boolean;
  /** Throws for an illegal or a random answer, with the reason as a sentence in `cause`. */
  study(terms: Terms, strategy: string | UserStrategy<Position>): Study<Answers>;
  /** For a game in which strategies play each other. */
  meet?(terms: Terms, own: Answers, all: readonly Answers[], perfect: Answers): Meeting;
  /** Notes a position in up to eight numbers, where they can be read even if the strategy never returns. */
  note(position: Position, slots: Int32Array): void;
  readNote(slots: Int32Array): string;
}

export interface CompareCommand extends Omit<GameCommand<unknown>, 'answer'> {
  /** The built-in strategies, for help. */
  readonly builtIn: string;
  loadJudge(): Promise<Judge>;
}
