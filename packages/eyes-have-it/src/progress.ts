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
  winnerOf,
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

export function opening(rules: Rules): Progress {
  return freeze({ rules, scores: [0, 0], seat: 0, turn: FRESH_TURN, round: 1, rolls: [], results: [], winners: [] });
}

export function withRoll(progress: Progress, [first, second]: Pair): Progress {
  const roll: Pair = [first, second];
  return freeze({ ...progress, turn: addRoll(progress.turn, roll), rolls: [...progress.rolls, roll] });
}

export function forcedEnding({ turn, rolls }: Progress): TurnEnding | undefined {
  const lastRoll = rolls.at(-1);
  return lastRoll && endingAfter(turn, lastRoll);
}

export function withTurnEnded(progress: Progress): Progress {
  const { rules, round, seat, turn, rolls } = progress;
  const ending = forcedEnding(progress) ?? 'held';
  const scores = scoresAfter(progress.scores, seat, turn, ending);
  const result = { ...turn, round, seat, rolls, ending, change: scores[seat] - progress.scores[seat], scores };
  const winner = seat === 1 ? winnerOf(scores, rules.target) : undefined;
  const ended = { ...progress, scores, turn: FRESH_TURN, rolls: [], results: [...progress.results, result] };
  if (winner !== undefined) return freeze({ ...ended, winners: [winner] });
  return freeze(seat === 0 ? { ...ended, seat: 1 } : { ...ended, seat: 0, round: round + 1 });
}
