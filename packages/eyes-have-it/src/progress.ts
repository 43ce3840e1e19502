import type { Pair } from '@boxcars/dice';
import { freeze } from './freeze.js';
import type { Rules } from './rules.js';
import {
  addRoll,
  endingAfter,
  FRESH_TURN,
  type Scores,
  type Seat,
  scoresAfter,
  type Turn,
  type TurnEnding,
} from './scoring.js';

/** All that bears on a choice. Every `GameState` is one. */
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

/** A game at rest: frozen, plain data. */
export interface GameState extends Progress {
  readonly phase: 'rolling' | 'choosing' | 'over';
}

export function opening(rules: Rules): Progress {
  return freeze({ rules, scores: [0, 0], seat: 0, turn: FRESH_TURN, round: 1, rolls: [], results: [], winners: [] });
}

export function withRoll(progress: Progress, [first, second]: Pair): Progress {
  const roll: Pair = [first, second];
  return freeze({ ...progress, turn: addRoll(progress.turn, roll), rolls: [...progress.rolls, roll] });
}

/** How the last roll ends the turn, if it does. */
export function forcedEnding({ turn, rolls }: Progress): TurnEnding | undefined {
  const lastRoll = rolls.at(-1);
  return lastRoll && endingAfter(turn, lastRoll);
}

export function resultOf({ round, seat, turn, rolls, scores: before }: Progress, ending: TurnEnding): TurnResult {
  const scores = scoresAfter(before, seat, turn, ending);
  return freeze({ ...turn, round, seat, rolls, ending, change: scores[seat] - before[seat], scores });
}

export function withResult(progress: Progress, result: TurnResult): Progress {
  const results = [...progress.results, result];
  return freeze({ ...progress, scores: result.scores, turn: FRESH_TURN, rolls: [], results });
}
