import type { DiceCount } from '@boxcars/dice';
import {
  createPosition,
  type Flip,
  legalFlips,
  type Move,
  type Position,
  type Rules,
  standingTiles,
} from '@boxcars/shut-the-box';
import type { RankedMove } from '@boxcars/shut-the-box/solver';
import { sumOf } from '../../../core/lists.js';
import { type BeforeRoll, findPositionAfter, listRollKinds, type RollKind, settleDice } from './next-rolls.js';
import type { Valuer } from './valuer.js';

/** A roll that may come next, with the flips that it would allow. */
export interface NextRoll extends RollKind {
  readonly flips: readonly Flip[];
}

/** How the box stands after a move, and what the next roll could do. */
export interface AfterMove {
  readonly move: Move;
  readonly value: number;
  readonly position: BeforeRoll;
  /** Whether the rules leave only one die, and no choice about it. */
  readonly isDownToOneDie: boolean;
  readonly standing: readonly number[];
  readonly rolls: readonly NextRoll[];
}

/** Two moves from one position, and what they are valued by. */
export interface Comparison {
  readonly better: AfterMove;
  readonly worse: AfterMove;
  readonly valuer: Valuer;
}

export function lookAhead(from: Position, ranked: Pick<RankedMove, 'move' | 'value'>, valuer: Valuer): AfterMove {
  const { move, value } = ranked;
  const next = findPositionAfter(from, move);
  const position = settleDice(next, valuer);
  const { rules, tiles, dice } = position;
  const rolls = listRollKinds(rules, dice).map((kind) => ({
    ...kind,
    flips: legalFlips(tiles, kind.roll, rules.flips),
  }));
  return {
    move,
    value,
    position,
    isDownToOneDie: next.dice === 1 && typeof move !== 'string',
    standing: standingTiles(tiles),
    rolls,
  };
}

export function removeTiles(standing: readonly number[], flip: Flip): number[] {
  return standing.filter((tile) => !flip.includes(tile));
}

/** How many of the 36 ways that the dice can fall are among these rolls. */
export function countWays(rolls: readonly RollKind[]): number {
  return sumOf(rolls, ({ ways }) => ways);
}

export function listFailingRolls({ rolls }: AfterMove): NextRoll[] {
  return rolls.filter(({ flips }) => flips.length === 0);
}

export function listRollsUsing({ rolls }: AfterMove, tile: number): NextRoll[] {
  return rolls.filter(({ flips }) => flips.some((flip) => flip.includes(tile)));
}

export function listShuttingRolls({ rolls, standing }: AfterMove): NextRoll[] {
  return rolls.filter(({ flips }) => flips.some((flip) => flip.length === standing.length));
}

/** How many different flips the next rolls allow between them. */
export function countNextFlips({ rolls }: AfterMove): number {
  const flips = rolls.flatMap((roll) => roll.flips);
  return new Set(flips.map(String)).size;
}

export const MOST_ON_ONE_DIE = 6;
export const MOST_ON_TWO_DICE = 12;

/** The chance that one roll, of the best number of dice, flips all of these tiles. */
function findChanceToClear(rules: Rules, standing: readonly number[]): number {
  if (standing.length === 0) return 1;
  if (sumOf(standing) > MOST_ON_TWO_DICE) return 0;
  const { tiles, dice } = createPosition({ rules, standing });
  function clears({ roll }: RollKind): boolean {
    return legalFlips(tiles, roll, rules.flips).some((flip) => flip.length === standing.length);
  }
  const counts: readonly DiceCount[] = dice ? [dice] : [1, 2];
  const chances = counts.map((count) => countWays(listRollKinds(rules, count).filter(clears)) / 36);
  return Math.max(...chances);
}

/** How the box could be shut within two rolls. */
export interface QuickFinish {
  /** The rolls that can be the first of the two. */
  readonly firstRolls: readonly NextRoll[];
  /** For someone who plays for nothing else. */
  readonly chance: number;
}

export function findQuickFinish({ position, standing, rolls }: AfterMove): QuickFinish {
  const firstRolls: NextRoll[] = [];
  let chance = 0;
  for (const roll of rolls) {
    const chances = roll.flips.map((flip) => findChanceToClear(position.rules, removeTiles(standing, flip)));
    const best = Math.max(0, ...chances);
    if (best > 0) firstRolls.push(roll);
    chance += (roll.ways / 36) * best;
  }
  return { firstRolls, chance };
}
