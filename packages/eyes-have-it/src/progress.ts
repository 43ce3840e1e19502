import type { Pair } from '@boxcars/dice';
import { deepFreeze } from './freeze.js';
import { DEFAULT_RULES, type Rules } from './rules.js';
import {
  addRoll,
  FRESH_TURN,
  findEnding,
  type Scores,
  type Seat,
  settleScore,
  type Turn,
  type TurnEnding,
} from './scoring.js';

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
  /** Every seat's score after the turn. */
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

export function startProgress(rules: Rules): Progress {
  const scores = new Array<number>(rules.players ?? DEFAULT_RULES.players).fill(0);
  return deepFreeze({ rules, scores, seat: 0, turn: FRESH_TURN, round: 1, rolls: [], results: [], winners: [] });
}

export function recordRoll(progress: Progress, roll: Pair): Progress {
  return deepFreeze({ ...progress, turn: addRoll(progress.turn, roll), rolls: [...progress.rolls, roll] });
}

/** How the latest roll ends the turn, if it does. */
export function findForcedEnding({ turn, rolls }: Progress): TurnEnding | undefined {
  const latestRoll = rolls.at(-1);
  return latestRoll ? findEnding(turn, latestRoll) : undefined;
}

export function finishTurn({ round, seat, turn, rolls, scores }: Progress, ending: TurnEnding): TurnResult {
  const before = scores[seat] as number;
  const after = settleScore(before, turn, ending);
  return deepFreeze({ ...turn, round, seat, rolls, ending, change: after - before, scores: scores.with(seat, after) });
}

export function recordResult(progress: Progress, result: TurnResult): Progress {
  const results = [...progress.results, result];
  return deepFreeze({ ...progress, scores: result.scores, turn: FRESH_TURN, rolls: [], results });
}
