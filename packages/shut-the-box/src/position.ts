import { type DiceCount, type Roll, toRoll } from '@boxcars/dice';
import { checkOptionNames, checkWholeNumber, showValue } from './checks.js';
import { type Flip, needsFaces } from './flips.js';
import { deepFreeze } from './freeze.js';
import { type FlipRule, HIGHEST_FACE, listDiceCounts, type Rules, resolveRules } from './rules.js';
import { createTiles, legalFlips, standingTiles, type Tile } from './tiles.js';

/** The tiles to flip or, under the `optional` rule, how many dice to throw. */
export type Move = Flip | 'one' | 'two';

/** One box in play: everything that matters for a choice. Every `GameState` is one. */
export interface Position {
  readonly rules: Rules;
  readonly tiles: readonly Tile[];
  /** The roll that waits for a flip, or null before the dice are thrown. */
  readonly roll: Roll | null;
  /** How many dice are thrown, or null while that is still to be chosen. */
  readonly dice: DiceCount | null;
}

/** A position as a person would describe it. */
export interface PositionOptions {
  readonly rules?: Partial<Rules>;
  /** The tiles that are still up. Default all. */
  readonly standing?: readonly number[];
  /** The faces of the roll, or just their total if the flip rule allows. By default the dice are not thrown yet. */
  readonly roll?: Roll | number;
}

/** The position before the next roll at these tiles. */
export function setUpRoll(rules: Rules, tiles: readonly Tile[]): Position {
  const allowed = listDiceCounts(standingTiles(tiles), rules.oneDie);
  const dice = allowed.length === 1 ? (allowed[0] as DiceCount) : null;
  return { rules, tiles, roll: null, dice };
}

/** The moves open in a position. Empty when the dice come next, or nothing adds up to the roll. */
export function legalMoves({ rules, tiles, roll, dice }: Position): readonly Move[] {
  if (roll) return legalFlips(tiles, roll, rules?.flips);
  return dice === null && standingTiles(tiles).length > 0 ? ['one', 'two'] : [];
}

/** Some roll with this total, on a number of dice that is allowed if possible. */
function makeUpRoll(total: number, allowed: readonly DiceCount[], rule: FlipRule): Roll {
  checkWholeNumber('A total', total, 1, 2 * HIGHEST_FACE);
  const isOneDie = total === 1 || (total <= HIGHEST_FACE && allowed.includes(1));
  if (isOneDie) return toRoll([total]);
  if (needsFaces(rule)) {
    throw new RangeError(`The ${rule} rule needs both faces of the roll, such as [3, 5], and not only their total.`);
  }
  return toRoll([Math.floor(total / 2), Math.ceil(total / 2)]);
}

/** Builds a position without playing up to it. Throws a `RangeError` if the rules do not allow it. */
export function createPosition(options: PositionOptions = {}): Position {
  checkOptionNames(options, ['rules', 'standing', 'roll']);
  const rules = resolveRules(options.rules);
  const tiles = createTiles(rules.tiles, options.standing);
  if (options.roll === undefined) return deepFreeze(setUpRoll(rules, tiles));
  const allowed = listDiceCounts(standingTiles(tiles), rules.oneDie);
  const roll = typeof options.roll === 'number' ? makeUpRoll(options.roll, allowed, rules.flips) : toRoll(options.roll);
  if (!allowed.includes(roll.length)) {
    const thrown = roll.length === 1 ? 'two dice are' : 'one die is';
    throw new RangeError(
      `${showValue(options.roll)} cannot be rolled: with these tiles standing, ${thrown} thrown under the ${rules.oneDie} rule.`,
    );
  }
  return deepFreeze({ rules, tiles, roll, dice: roll.length });
}
