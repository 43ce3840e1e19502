// What a game offers to `compare`, `watch` and `starter`. Whatever is not a function here is plain data, which can pass
// between processes.
import type { Task } from '../task.js';
import type { Advice, SolverCache, Unit } from './coach.js';
import type { FlagTexts, GameFlags } from './commands.js';
import type { Rules, Setup } from './game.js';

/** The function that a user's module exports. It may answer anything at all. */
export type UserStrategy<Position = unknown> = (position: Position, moves: unknown[]) => unknown;

/** The name of the built-in strategy that all others are measured against. */
export const PERFECT = 'perfect';

/** One figure that every strategy gets. */
export interface Column {
  /** Its name in JSON and CSV. */
  readonly key: string;
  readonly title: string;
  readonly unit: Unit;
}

/** What all the strategies of one contest are judged by. */
export interface Criteria {
  readonly title: string;
  readonly rules: Rules;
  /** The first column ranks the strategies: a chance from the highest, and a score from the lowest. */
  readonly columns: readonly [Column, ...Column[]];
  /** A sentence that says what a loss is measured in. */
  readonly aboutLosses: string;
  /** What perfect play plays for, such as "to win". */
  readonly aim: string;
  /** What perfect play aims for, in a game that has several goals. */
  readonly goal?: string;
  /** The solved game, where solving it again in each process would be slow. */
  readonly table?: Float64Array;
}

/** A position in which a strategy does not play the best move. */
export interface Slip {
  readonly position: string;
  readonly move: string;
  readonly better: string;
  /** What the move gives up each time that it is played. */
  readonly loss: number;
  /** How many times a game it is played, on average. */
  readonly frequency: number;
}

/** One kind of wrong move, shown by the position in which it costs most. */
export interface Weakness extends Slip {
  readonly title: string | undefined;
  /** The coach's reason for the better move. */
  readonly reason: string;
  /** A sentence about like positions in which the strategy does the same. */
  readonly elsewhere?: string | undefined;
}

export interface Findings {
  /** By the key of each column. */
  readonly figures: Readonly<Record<string, number>>;
  /** The three positions that cost most. */
  readonly slips: readonly Slip[];
  /** The three kinds of wrong move that cost most. */
  readonly weaknesses: readonly Weakness[];
  /** Where strategies play each other: its chance to beat each one, when it sits first. */
  readonly wins?: readonly number[];
}

/** What can be found out from one strategy alone, with all its answers. */
export interface Study<Answers = unknown> extends Findings {
  readonly answers: Answers;
}

/** Positions to ask a program about, numbered from 0. */
export interface Questions {
  readonly count: number;
  /** The position as a program reads it, without a line end. */
  writeLine(number: number): string;
  /** All those lines with their ends, in pieces, where that is quicker. Each piece overwrites the one before. */
  writeInBulk?(): Iterable<Uint8Array>;
  /** The legal moves as a program prints them, in the order in which a module gets them. */
  listMoves(number: number): readonly string[];
  /** The position in words. */
  describe(number: number): string;
}

/** Every position of a game that has a choice. */
export interface Questionnaire<Answers = unknown> extends Questions {
  /** `places` has, for each position, the place of the chosen move among the legal ones. */
  study(places: Uint8Array): Study<Answers>;
}

/** What a module is given. */
export interface ModuleQuestion<Position = unknown> {
  readonly position: Position;
  readonly moves: readonly unknown[];
}

/** One position of a watched game, in each form that a strategy may need. */
export interface StrategyQuestion<Position = unknown> extends ModuleQuestion<Position> {
  /** The same moves, as they are spelled in records and by programs. */
  readonly spellings: readonly string[];
  /** What a program is given. */
  readonly line: string;
  readonly description: string;
}

/** The table at which a strategy is watched. */
export interface WatchedGame<State = unknown> {
  readonly setup: Setup;
  /** The rules and the opponent, in a few words. */
  readonly title: string;
  /** Where the watched strategy sits. */
  readonly seat: number;
  makeQuestion(state: State): StrategyQuestion;
  /** The move of the opponent, or of a built-in strategy that is being watched. */
  chooseBuiltInMove(state: State): string;
  advise(state: State, played: string): Advice;
}

/** How a game works out the exact worth of strategies. */
export interface Judge<Position = unknown, Answers = unknown> {
  chooseCriteria(flags: FlagTexts, rules: Rules, solverCache: SolverCache): Task<Criteria>;
  isBuiltIn(name: string): boolean;
  /** Throws for an answer that is illegal or that changes, with the reason as a sentence in `cause`. */
  study(criteria: Criteria, strategy: string | UserStrategy<Position>): Study<Answers>;
  /** For a game in which strategies play each other. */
  playAgainstAll?(criteria: Criteria, own: Answers, all: readonly Answers[], perfect: Answers): Findings;
  listQuestions(criteria: Criteria): Questionnaire<Answers>;
  /** Some thousands of positions from all over the game, each with a choice. The first is the first that `study` asks. */
  listSample(criteria: Criteria): ModuleQuestion<Position>[];
  /** Writes a position as up to `NOTE_LENGTH` numbers, which another thread can read if the strategy never returns. */
  writeNote(position: Position, note: Int32Array): void;
  /** That position in words. */
  readNote(note: Int32Array): string;
  /** `builtIn` is the name of the strategy to watch, unless that is a user's own. */
  setUpWatch(flags: FlagTexts, rules: Rules, solverCache: SolverCache, builtIn: string | undefined): Task<WatchedGame>;
}

export const NOTE_LENGTH = 8;

export const STARTER_LANGUAGES = ['javascript', 'python', 'java'] as const;
export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

/** The source of a working strategy in each language. All of them play the same moves. */
export type Starters = Readonly<Record<StarterLanguage, string>>;

/** The flags and the example are those of `compare`. */
export interface CompareCommand extends GameFlags {
  /** The names of the built-in strategies, for help. */
  readonly builtIn: string;
  readonly watch: GameFlags;
  loadJudge(): Promise<Judge>;
  loadStarters(): Promise<Starters>;
}
