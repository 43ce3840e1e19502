import type { Roll } from '@boxcars/dice';
import { beforeRoll, type Position } from './position.js';
import { type Rules, scoreStanding } from './rules.js';
import { createTiles, standingTiles } from './tiles.js';
import { afterBox } from './turns.js';

/** One finished box: a cell of the score sheet. */
export interface BoxResult {
  readonly round: number;
  readonly seat: number;
  /** The tiles left up. Empty for a shut box. */
  readonly standing: readonly number[];
  /** The roll that shut the box, or that nothing added up to. */
  readonly roll: Roll;
  readonly score: number;
}

/** A game at rest: frozen, plain data. A single box is a match of one player over one round. */
export interface GameState extends Position {
  readonly phase: 'rolling' | 'choosing' | 'over';
  /** Counts from 1. */
  readonly round: number;
  /** Whose box it is, counting from 0. */
  readonly seat: number;
  /** The rolls of the box in play. */
  readonly rolls: readonly Roll[];
  /** Each seat's total over its finished boxes. */
  readonly scores: readonly number[];
  /** Every finished box, in order. */
  readonly results: readonly BoxResult[];
  /** Empty until the game is over, and then too if a lone player shut no box. */
  readonly winners: readonly number[];
}

export function opening(rules: Rules): GameState {
  const scores = new Array<number>(rules.players).fill(0);
  const box = beforeRoll(rules, createTiles(rules.tiles));
  return {
    ...box,
    phase: box.dice === null ? 'choosing' : 'rolling',
    round: 1,
    seat: 0,
    rolls: [],
    scores,
    results: [],
    winners: [],
  };
}

/** Scores the box in play and sets up the next. The last box of a match stays as it ended. */
export function withBoxEnded(state: GameState, roll: Roll): GameState {
  const { rules, round, seat } = state;
  const standing = standingTiles(state.tiles);
  const score = scoreStanding(standing, rules.scoring);
  const results = [...state.results, { round, seat, standing, roll, score }];
  const { winners, ...next } = afterBox(rules, state, score, {
    playedThisRound: results.filter((result) => result.round === round).map((result) => result.seat),
    hasShutABox: results.some((result) => result.score === 0),
  });
  return winners ? { ...state, ...next, phase: 'over', results, winners } : { ...opening(rules), ...next, results };
}
