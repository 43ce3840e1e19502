import type { Roll } from '@boxcars/dice';
import { type Position, setUpRoll } from './position.js';
import { type Rules, scoreStanding } from './rules.js';
import { createTiles, standingTiles } from './tiles.js';
import { advanceMatch } from './turns.js';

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

/** A game between two steps, as frozen, plain data. A single box is a match of one player over one round. */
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
  /** Empty until the game is over. It stays empty if a lone player shut no box. */
  readonly winners: readonly number[];
}

/** A box that is still in play waits for a choice of tiles or of dice, or else for the roll. */
export function choosePhase({ roll, dice }: Position): GameState['phase'] {
  return roll !== null || dice === null ? 'choosing' : 'rolling';
}

export function startMatch(rules: Rules): GameState {
  const scores = new Array<number>(rules.players).fill(0);
  const box = setUpRoll(rules, createTiles(rules.tiles));
  return { ...box, phase: choosePhase(box), round: 1, seat: 0, rolls: [], scores, results: [], winners: [] };
}

/** Scores the box in play and sets up the next. The last box of a match stays as it ended. */
export function endBox(state: GameState, roll: Roll): GameState {
  const { rules, round, seat } = state;
  const standing = standingTiles(state.tiles);
  const score = scoreStanding(standing, rules.scoring);
  const results = [...state.results, { round, seat, standing, roll, score }];
  const { winners, ...next } = advanceMatch(rules, state, score, {
    playedThisRound: results.filter((result) => result.round === round).map((result) => result.seat),
    hasShutABox: results.some((result) => result.score === 0),
  });
  if (winners) return { ...state, ...next, phase: 'over', results, winners };
  return { ...startMatch(rules), ...next, results };
}
