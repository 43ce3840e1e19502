import { type DiceCount, type Roll, toRoll } from '@boxcars/dice';
import { knownOptions, show, wholeNumber } from './checks.js';
import { type Flip, needsFaces } from './flips.js';
import { freeze } from './freeze.js';
import { diceAllowed, type Rules, resolveRules } from './rules.js';
import { createTiles, legalFlips, standingTiles, type Tile } from './tiles.js';

/** The tiles to flip or, under the `optional` rule, how many dice to throw. */
export type Move = Flip | 'one' | 'two';

/** One box in play: all that bears on a choice. Every `GameState` is one. */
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
  /** The roll to answer, as its faces or, where the flip rule allows, just their total. Default none: the dice are about to be thrown. */
  readonly roll?: Roll | number;
}

export function beforeRoll(rules: Rules, tiles: readonly Tile[]): Position {
  const [dice, alternative] = diceAllowed(standingTiles(tiles), rules.oneDie);
  return { rules, tiles, roll: null, dice: dice === undefined || alternative ? null : dice };
}

/** The moves open in a position. Empty when the dice come next, or nothing adds up to the roll. */
export function legalMoves({ rules, tiles, roll, dice }: Position): readonly Move[] {
  if (roll) return legalFlips(tiles, roll, rules?.flips);
  return dice === null && standingTiles(tiles).length > 0 ? ['one', 'two'] : [];
}

/** Some roll with this total, on a number of dice that is allowed if there is one. The faces make no difference. */
function rollTotalling(total: number, allowed: readonly DiceCount[]): Roll {
  wholeNumber('A total', total, 1, 12);
  const isSingle = total === 1 || (total <= 6 && allowed.includes(1));
  return toRoll(isSingle ? [total] : [Math.floor(total / 2), Math.ceil(total / 2)]);
}

/** Builds a position without playing up to it. Throws a `RangeError` if the rules do not allow it. */
export function createPosition(options: PositionOptions = {}): Position {
  knownOptions(options, ['rules', 'standing', 'roll']);
  const rules = resolveRules(options.rules);
  const tiles = createTiles(rules.tiles, options.standing);
  if (options.roll === undefined) return freeze(beforeRoll(rules, tiles));
  const allowed = diceAllowed(standingTiles(tiles), rules.oneDie);
  const roll = typeof options.roll === 'number' ? rollTotalling(options.roll, allowed) : toRoll(options.roll);
  if (typeof options.roll === 'number' && roll.length === 2 && needsFaces(rules.flips))
    throw new RangeError(
      `The ${rules.flips} rule needs both faces of the roll, such as [3, 5], and not only their total.`,
    );
  if (!allowed.includes(roll.length)) {
    const thrown = roll.length === 1 ? 'two dice are' : 'one die is';
    throw new RangeError(
      `${show(options.roll)} cannot be rolled: with these tiles standing, ${thrown} thrown under the ${rules.oneDie} rule.`,
    );
  }
  return freeze({ rules, tiles, roll, dice: roll.length });
}
