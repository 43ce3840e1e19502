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
import { type BeforeRoll, positionAfter, type RollKind, rollKinds, withDiceSettled } from './next-rolls.js';
import type { Valuer } from './valuer.js';

/** Where a move leads, as far as the next roll. */
export interface Line {
  readonly move: Move;
  readonly value: number;
  readonly position: BeforeRoll;
  /** Whether the rules leave only one die. */
  readonly isDownToOneDie: boolean;
  readonly standing: readonly number[];
  readonly rolls: readonly (RollKind & { readonly flips: readonly Flip[] })[];
}

export function lineAfter(from: Position, { move, value }: Pick<RankedMove, 'move' | 'value'>, valuer: Valuer): Line {
  const next = positionAfter(from, move);
  const position = withDiceSettled(next, valuer);
  const { rules, tiles, dice } = position;
  return {
    move,
    value,
    position,
    isDownToOneDie: next.dice === 1 && typeof move !== 'string',
    standing: standingTiles(tiles),
    rolls: rollKinds(rules, dice).map((kind) => ({ ...kind, flips: legalFlips(tiles, kind.roll, rules.flips) })),
  };
}

/** How many next rolls in 36 pass a test. */
const waysWhere = ({ rolls }: Line, passes: (flips: readonly Flip[]) => boolean): number =>
  sumOf(rolls, ({ ways, flips }) => (passes(flips) ? ways : 0));

export const waysToFail = (line: Line): number => waysWhere(line, (flips) => flips.length === 0);

export const waysToUse = (line: Line, tile: number): number =>
  waysWhere(line, (flips) => flips.some((flip) => flip.includes(tile)));

export const waysToShut = (line: Line): number =>
  waysWhere(line, (flips) => flips.some((flip) => flip.length === line.standing.length));

/** How many different flips the next rolls offer between them. */
export const flipsOnOffer = ({ rolls }: Line): number => new Set(rolls.flatMap(({ flips }) => flips.map(String))).size;

const MOST_IN_A_ROLL = 12;

/** The chance that one roll, of the best number of dice, clears all these tiles. */
function chanceInOneRoll(rules: Rules, standing: readonly number[]): number {
  if (standing.length === 0) return 1;
  if (sumOf(standing) > MOST_IN_A_ROLL) return 0;
  const { tiles, dice } = createPosition({ rules, standing });
  const clears = ({ roll }: RollKind): boolean =>
    legalFlips(tiles, roll, rules.flips).some(({ length }) => length === standing.length);
  const counts: readonly DiceCount[] = dice ? [dice] : [1, 2];
  return Math.max(...counts.map((count) => sumOf(rollKinds(rules, count).filter(clears), ({ ways }) => ways) / 36));
}

/** The next rolls after which one more can shut the box, and the best chance that two rolls do. */
export function finishOf({ position: { rules }, standing, rolls }: Line): {
  readonly openers: string[];
  readonly chance: number;
} {
  const chances = rolls.map(({ flips }) =>
    Math.max(
      0,
      ...flips.map((flip) =>
        chanceInOneRoll(
          rules,
          standing.filter((tile) => !flip.includes(tile)),
        ),
      ),
    ),
  );
  return {
    openers: rolls.filter((_, index) => chances[index]).map(({ name }) => name),
    chance: sumOf(rolls.map(({ ways }, index) => (ways / 36) * (chances[index] ?? 0))),
  };
}
