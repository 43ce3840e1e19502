// The types of the game for two. They are the party game's types, with exactly two seats and no `players` rule.
import type { Pair, PairOfDice } from '@boxcars/dice';
import type { RefusalCode } from '../game.js';
import type { Move, RollEffect, Turn, TurnEnding } from '../scoring.js';

/** The house rules. */
export interface Rules {
  /** The score to reach, from 10 to 200. Default 150. */
  readonly target: number;
}

/** 0 plays first in each round, 1 second. */
export type Seat = 0 | 1;

/** The game scores, first seat first. */
export type Scores = readonly [number, number];

/** Everything that matters for a choice. Every `GameState` is one. */
export interface Position {
  readonly rules: Rules;
  readonly scores: Scores;
  /** Whose turn it is. */
  readonly seat: Seat;
  readonly turn: Turn;
}

/** One finished turn: a cell of the score sheet. */
export interface TurnResult extends Turn {
  readonly round: number;
  readonly seat: Seat;
  readonly rolls: readonly Pair[];
  readonly ending: TurnEnding;
  /** What the turn did to the score: 0 after a double, and minus the whole score after box cars. */
  readonly change: number;
  /** Both scores after the turn. */
  readonly scores: Scores;
}

/** How far a game has come. This is the machine's context. */
export interface Progress extends Position {
  /** Counts from 1. */
  readonly round: number;
  /** The rolls of the turn in play. */
  readonly rolls: readonly Pair[];
  /** Every finished turn, in order. */
  readonly results: readonly TurnResult[];
  /** Empty until the game is over, and then one seat. */
  readonly winners: readonly Seat[];
}

/** A game between two steps, as frozen, plain data. */
export interface GameState extends Progress {
  readonly phase: 'rolling' | 'choosing' | 'over';
}

/** A position as a person would describe it. */
export interface PositionOptions {
  readonly rules?: Partial<Rules>;
  /** First seat, second seat. They need not be scores that play can reach. Default `[0, 0]`. */
  readonly scores?: Scores;
  /** Whose turn it is. Default 0. */
  readonly seat?: Seat;
  /** The turn's rolls so far. Default none. */
  readonly rolls?: readonly Pair[];
}

/** One thing that happened because of a roll or a move. */
export type Happening =
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly roll: Pair;
      readonly effect: RollEffect;
      readonly turn: Turn;
    }
  | { readonly type: 'chose'; readonly seat: Seat; readonly move: Move }
  | { readonly type: 'turn-ended'; readonly result: TurnResult }
  | { readonly type: 'game-ended'; readonly winners: readonly Seat[] };

/** What a game waits for. */
export type Need =
  | {
      readonly type: 'roll';
      readonly seat: Seat;
      readonly round: number;
      readonly dice: 2;
      readonly opensTurn: boolean;
    }
  | { readonly type: 'choice'; readonly seat: Seat; readonly moves: readonly Move[] }
  | { readonly type: 'over'; readonly winners: readonly Seat[] };

/** The next state and what happened, or a refusal. */
export type Step =
  | { readonly ok: true; readonly state: GameState; readonly happened: readonly Happening[] }
  | { readonly ok: false; readonly code: RefusalCode; readonly message: string };

/** Chooses for one seat, at once or later. Every `Strategy` is one. */
export type Player = (state: GameState) => Move | Promise<Move>;

/** What `playGame` takes. */
export interface PlayOptions {
  /** First seat, second seat. */
  readonly players: readonly [Player, Player];
  /** Random by default. A seeded pair that is used again gives each later game dice of its own. */
  readonly dice?: PairOfDice;
  readonly rules?: Partial<Rules>;
  /** A stored game to go on with. It has its own rules, so leave `rules` out. */
  readonly state?: GameState | Position;
  /** Told of everything that happens, with the state that it led to. Play waits for a promise that it returns. */
  readonly onHappening?: (happening: Happening, state: GameState) => void;
}

/** A way of choosing. */
export type Strategy = (position: Position) => Move;

/** A way of choosing that is also handed the legal moves, as the solver does. Every `Strategy` is one. */
export type StrategyWithMoves = (position: Position, moves: Move[]) => Move;
