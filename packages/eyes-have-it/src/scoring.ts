import type { Pair } from '@boxcars/dice';
import { MAX_ROLLS } from './rules.js';

/** A place at the table, counting from 0. The seats play each round in that order. */
export type Seat = number;

/** The game scores, one for each seat. */
export type Scores = readonly number[];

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

export const SNAKE_EYES_POINTS = 2;

/** What a roll that is not a double can add: from 1-2 to 5-6. */
export const LOWEST_PLAIN_ROLL = 3;
export const HIGHEST_PLAIN_ROLL = 11;

export function classifyRoll(roll: Pair): RollEffect {
  if (roll[0] !== roll[1]) return 'points';
  if (roll[0] === 1) return 'snake-eyes';
  if (roll[0] === 6) return 'box-cars';
  return 'double';
}

/** A losing double leaves the points as they were, so that a screen can show what it cost. */
export function addRoll(turn: Turn, roll: Pair): Turn {
  const effect = classifyRoll(roll);
  const addsPoints = effect === 'points' || effect === 'snake-eyes';
  return {
    rollCount: turn.rollCount + 1,
    points: addsPoints ? turn.points + roll[0] + roll[1] : turn.points,
    multiplier: effect === 'snake-eyes' ? turn.multiplier * 2 : turn.multiplier,
  };
}

/** How a turn's latest roll ends it, or undefined if the player has a choice. `turn` already includes the roll. */
export function findEnding(turn: Turn, roll: Pair): TurnEnding | undefined {
  const effect = classifyRoll(roll);
  if (effect === 'double' || effect === 'box-cars') return effect;
  return turn.rollCount === MAX_ROLLS ? 'five-rolls' : undefined;
}

/** What holding now would bank: the turn's points times its multiplier. */
export function stakeOf(turn: Turn): number {
  const stake = turn?.points * turn?.multiplier;
  if (Number.isNaN(stake)) throw new TypeError("Expected a turn, such as a state's turn.");
  return stake;
}

/** A seat's score once its turn has ended. */
export function settleScore(score: number, turn: Turn, ending: TurnEnding): number {
  if (ending === 'box-cars') return 0;
  if (ending === 'double') return score;
  return score + stakeOf(turn);
}

/** Who has won if a round ends on these scores: the seat that alone has the highest, if that reaches the target. */
export function findWinner(scores: Scores, target: number): Seat | undefined {
  const highest = Math.max(...scores);
  if (highest < target) return undefined;
  const leader = scores.indexOf(highest);
  const isShared = scores.lastIndexOf(highest) !== leader;
  return isShared ? undefined : leader;
}
