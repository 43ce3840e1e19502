import type { Field } from '../settings/field.js';
import type { Task } from '../task.js';
import type { Advice, SolverCache, Unit } from './coach.js';
import type { FlagTexts } from './commands.js';
import type { Rules, Setup } from './game.js';

/** One way on from a place, and what it is worth. */
export interface Branch<Place = unknown> {
  /** A roll, or a move as records spell it. */
  readonly name: string;
  readonly value: number;
  readonly place: Place;
}

export interface RollBranch<Place = unknown> extends Branch<Place> {
  /** In 36. */
  readonly ways: number;
  /** The best move then, if there is a move. */
  readonly best: string | undefined;
}

export interface MoveBranch<Place = unknown> extends Branch<Place> {
  /** Empty if the dice are not the mover's next. */
  nextRolls(): readonly RollBranch<Place>[];
}

/** All that the solver says of a place. It has rolls or moves, or at the end of a line neither. */
export interface Valuation<Place = unknown> {
  /** The rules and the goal, in a few words each. */
  readonly terms: readonly string[];
  readonly position: string;
  /** What the values are, such as "chance to win". */
  readonly goal: string;
  readonly unit: Unit;
  readonly value: number;
  readonly rolls: readonly RollBranch<Place>[];
  /** The mover's best first. */
  readonly moves: readonly MoveBranch<Place>[];
  /** Whatever else is worth saying here. */
  readonly note?: string | undefined;
  /** Why the one of two moves is better, each given by its place in `moves`. */
  reason(better: number, worse: number): string;
}

/** How a game's positions are set up and valued. A place is a position together with what it is played for. */
export interface Explorer<State = unknown, Place = unknown> {
  /** The flags of a place that shows the explorer off, where the start of a game does not. */
  readonly opening?: FlagTexts;
  /** From the flags of `odds`. One that makes no sense throws a `UsageError`. */
  fromFlags(flags: FlagTexts, rules: Rules): Place;
  /** From a moment in a game, for the person in `seat`, under the goal of the advice there if there is any. */
  fromState(state: State, setup: Setup, seat: number, advice?: Advice): Place;
  positionFields(place: Place): readonly Field<Place>[];
  ruleFields(place: Place): readonly Field<Place>[];
  /** Throws a `UsageError` where there is no exact answer. */
  evaluate(place: Place, solverCache: SolverCache): Task<Valuation<Place>>;
}
