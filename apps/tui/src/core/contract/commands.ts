import type { PairOfDice } from '@boxcars/dice';
import type { Task } from '../task.js';
import type { SolverCache, Unit } from './coach.js';
import type { Rules } from './game.js';

/** Flags as they were typed, by their camelCase names. */
export type FlagTexts = Readonly<Record<string, string | undefined>>;

/** A game's part of `odds`, `simulate` or `chart`. A flag that makes no sense throws a `UsageError`. */
export interface GameCommand<Answer> {
  /** Each flag as help spells it, such as `--roll <total>`, with its meaning. */
  readonly flags: Readonly<Record<string, string>>;
  /** The keys of the house rules that bear on the answer. */
  readonly houseRules: readonly string[];
  readonly example: string;
  answer(flags: FlagTexts, rules: Rules, solverCache: SolverCache): Task<Answer>;
}

export interface Odds {
  readonly position: string;
  /** What the values are, such as "chance to win". */
  readonly goal: string;
  readonly unit: Unit;
  readonly value: number;
  /** Best first. */
  readonly moves: readonly { readonly move: string; readonly value: number }[];
  /** Before the dice: each roll with its best move, which is null if it allows none, and the value after that. */
  readonly rolls?:
    | readonly {
        readonly roll: string;
        readonly chance: number;
        readonly move: string | null;
        readonly value: number;
      }[]
    | undefined;
}

/** A game that can be played over and over. */
export interface Simulator {
  readonly title: string;
  /** What is being counted, such as "The first seat won". */
  readonly success: string;
  readonly exact: number;
  /** What the histogram is of, such as "The first seat's score". */
  readonly scoreName: string;
  /** Whether scores spread so far that the histogram should go by their number of digits. */
  readonly byDigits: boolean;
  play(dice: PairOfDice): { readonly succeeded: boolean; readonly score: number };
}

export interface ChartRow {
  readonly standing: readonly number[];
  /** The total, or the faces where they matter. Null for the choice of dice. */
  readonly roll: number | readonly number[] | null;
  readonly move: string;
  readonly value: number;
}

/** The best move everywhere. */
export interface MoveChart {
  readonly title: string;
  readonly goal: string;
  readonly unit: Unit;
  readonly rows: readonly ChartRow[];
}

export type ChartCommand = GameCommand<MoveChart>;
export type OddsCommand = GameCommand<Odds>;
export type SimulateCommand = GameCommand<Simulator>;
