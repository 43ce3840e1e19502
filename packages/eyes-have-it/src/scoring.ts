import type { Pair } from '@boxcars/dice';
import { MAX_ROLLS } from './rules.js';

/** 0 plays first in each round, 1 second. */
export type Seat = 0 | 1;

/** The game scores, first seat first. */
export type Scores = readonly [number, number];

/** The choice after each of a turn's first four rolls. */
export type Move = 'roll' | 'hold';

/** What a roll does: adds its faces, also doubles the multiplier, loses the turn, or loses the whole score. */
export type RollEffect = 'points' | 'snake-eyes' | 'double' | 'box-cars';

/** How a turn ends: by choice, after the last roll, or by a losing double. */
export type TurnEnding = 'held' | 'five-rolls' | 'double' | 'box-cars';

/** What a turn has gathered. Banking it adds `points * multiplier`. */
export interface Turn {
  readonly rollCount: number;
  readonly points: number;
  readonly multiplier: number;
}

export const MOVES: readonly Move[] = Object.freeze(['roll', 'hold']);

export const FRESH_TURN: Turn = Object.freeze({ rollCount: 0, points: 0, multiplier: 1 });

export function effectOf(roll: Pair): RollEffect {
  if (roll[0] !== roll[1]) return 'points';
  if (roll[0] === 1) return 'snake-eyes';
  return roll[0] === 6 ? 'box-cars' : 'double';
}

/** A losing double adds nothing, which leaves the points that it cost in view. */
export function addRoll(turn: Turn, roll: Pair): Turn {
  const effect = effectOf(roll);
  const counts = effect === 'points' || effect === 'snake-eyes';
  return {
    rollCount: turn.rollCount + 1,
    points: counts ? turn.points + roll[0] + roll[1] : turn.points,
    multiplier: effect === 'snake-eyes' ? turn.multiplier * 2 : turn.multiplier,
  };
}

/** How the roll that brought the turn here ends it, if it does. */
export function endingAfter(turn: Turn, roll: Pair): TurnEnding | undefined {
  const effect = effectOf(roll);
  if (effect === 'double' || effect === 'box-cars') return effect;
  return turn.rollCount === MAX_ROLLS ? 'five-rolls' : undefined;
}

/** What holding now would bank: the turn's points times its multiplier. */
export function stakeOf(turn: Turn): number {
  const stake = turn?.points * turn?.multiplier;
  if (Number.isNaN(stake)) throw new TypeError("Expected a turn, such as a state's turn.");
  return stake;
}

export function scoresAfter(scores: Scores, seat: Seat, turn: Turn, ending: TurnEnding): Scores {
  const kept = ending === 'box-cars' ? 0 : scores[seat];
  const score = ending === 'held' || ending === 'five-rolls' ? kept + stakeOf(turn) : kept;
  return seat === 0 ? [score, scores[1]] : [scores[0], score];
}

/** Who has won, if a round ends on these scores. */
export function winnerOf(scores: Scores, target: number): Seat | undefined {
  if (Math.max(scores[0], scores[1]) < target || scores[0] === scores[1]) return undefined;
  return scores[0] > scores[1] ? 0 : 1;
}
