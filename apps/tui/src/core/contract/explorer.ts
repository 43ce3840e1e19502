import type { Task } from '../task.js';
import type { Advice, SolverCache, Unit } from './coach.js';
import type { FlagTexts } from './commands.js';
import { type Field, makeRuleField } from './field.js';
import type { HouseRule, Rules, RuleValue, Setup } from './game.js';

/** One way on from a scenario, and what it is worth. */
export interface Branch<Scenario = unknown> {
  /** A roll, or a move as records spell it. */
  readonly name: string;
  readonly value: number;
  readonly scenario: Scenario;
}

export interface RollBranch<Scenario = unknown> extends Branch<Scenario> {
  /** Its chance in 36. */
  readonly ways: number;
  /** The best move then, if there is a move. */
  readonly best: string | undefined;
}

export interface MoveBranch<Scenario = unknown> extends Branch<Scenario> {
  /** Empty if the dice are not the mover's next. */
  nextRolls(): readonly RollBranch<Scenario>[];
}

/** All that the solver says of a scenario. It has rolls or moves, or neither once the game is over. */
export interface Valuation<Scenario = unknown> {
  /** The rules and the goal, in a few words each. */
  readonly terms: readonly string[];
  readonly position: string;
  /** What the values are, such as "chance to win". */
  readonly goal: string;
  readonly unit: Unit;
  readonly value: number;
  readonly rolls: readonly RollBranch<Scenario>[];
  /** The mover's best first. */
  readonly moves: readonly MoveBranch<Scenario>[];
  /** Whether the mover is the opponent, whose moves need not be the best. */
  readonly isOpponentsTurn?: boolean;
  /** Whatever else is worth saying here. */
  readonly note?: string | undefined;
  /** Why the one of two moves is better, each given by its place in `moves`. */
  reason(better: number, worse: number): string;
}

/** Something that can be changed in the explorer. */
export interface ExplorerField<Scenario = unknown> extends Field<Scenario> {
  /** What is typed for it in plain mode, which never changes. By default, its label in lower case. */
  readonly word?: string;
}

/** A house rule is typed as the words of its key: `oneDie` is "one die". */
export function makeHouseRuleField<Scenario>(
  rule: HouseRule,
  rules: Rules,
  change: (value: RuleValue) => Scenario,
): ExplorerField<Scenario> {
  const word = rule.key.replace(/[A-Z]/g, ' $&').toLowerCase();
  return { ...makeRuleField(rule, rules, change), word };
}

/** How a game's positions are set up and valued. A scenario is a position together with what it is played for. */
export interface Explorer<State = unknown, Scenario = unknown> {
  /** For a game whose start has little to show: adds an interesting position to flags that give none. */
  addOpening?(flags: FlagTexts, rules: Rules): FlagTexts;
  /** From the flags of `odds`. One that makes no sense throws a `UsageError`. */
  fromFlags(flags: FlagTexts, rules: Rules): Scenario;
  /** From a moment in a game, for the person in `seat`, under the goal of the advice there if there is any. */
  fromState(state: State, setup: Setup, seat: number, advice?: Advice): Scenario;
  positionFields(scenario: Scenario): readonly ExplorerField<Scenario>[];
  ruleFields(scenario: Scenario): readonly ExplorerField<Scenario>[];
  /** Throws a `UsageError` where there is no exact answer. */
  evaluate(scenario: Scenario, solverCache: SolverCache): Task<Valuation<Scenario>>;
}
