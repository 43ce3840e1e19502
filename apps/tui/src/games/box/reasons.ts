import { type DiceCount, rollDistribution, totalDistribution, totalOf } from '@boxcars/dice';
import {
  createPosition,
  type Flip,
  flipIsPossible,
  type Move,
  needsFaces,
  type Position,
  standingTiles,
} from '@boxcars/shut-the-box';
import { listOf } from '../../text/phrases.js';

/** The best number of dice to throw, where there is a choice. */
type DiceFor = (position: Position) => Move;

interface Risk {
  readonly chance: number;
  readonly odds: string;
  readonly text: string;
}

/** Which rolls of so many dice allow no flip here. */
function riskOf({ rules, tiles }: Position, count: DiceCount): Risk {
  const { outcomes, totalWeight } = rollDistribution(count);
  const misses = outcomes.map(({ value }) => value).filter((roll) => !flipIsPossible(tiles, roll, rules.flips));
  const odds = `${misses.length} in ${totalWeight}`;
  const totals = totalDistribution(count).outcomes.map(({ value }) => value);
  const failing = totals.filter((total) => misses.some((roll) => totalOf(roll) === total));
  const passing = totals.filter((total) => !failing.includes(total));
  const few = `only ${listOf(failing)} ${failing.length === 1 ? 'fails' : 'fail'}`;
  // Where the faces matter, a total can both pass and fail.
  const some =
    count === 2 && needsFaces(rules.flips)
      ? `${odds} fail`
      : `${passing.length < failing.length ? `all but ${listOf(passing)} fail` : few} (${odds})`;
  return {
    chance: misses.length / totalWeight,
    odds,
    text: misses.length === 0 ? 'no roll can fail' : misses.length === totalWeight ? 'every roll fails' : some,
  };
}

function diceReason(position: Position, best: Move): string {
  const [one, two] = [riskOf(position, 1), riskOf(position, 2)];
  if (one.chance + two.chance > 0) return `With one die ${one.text}; with two, ${two.text}.`;
  return `No roll can fail yet. ${best === 'two' ? 'Two dice clear the tiles in fewer rolls' : 'One die leaves safer tiles for later'}.`;
}

function afterFlip(
  position: Position,
  diceFor: DiceFor,
  flip: Flip,
): Risk & { readonly standing: readonly number[]; readonly count: DiceCount } {
  const standing = standingTiles(position.tiles).filter((tile) => !flip.includes(tile));
  const next = createPosition({ rules: position.rules, standing });
  const count = next.dice ?? (standing.length > 0 && diceFor(next) === 'one' ? 1 : 2);
  return { ...riskOf(next, count), standing, count };
}

/** What a move leaves and, where one thing stands out, how its rival falls short. */
export function reasonFor(position: Position, diceFor: DiceFor, best: Move, rival: Move | undefined): string {
  if (typeof best === 'string') return diceReason(position, best);
  const { standing, count, text, chance } = afterFlip(position, diceFor, best);
  if (standing.length === 0) return `Flipping ${listOf(best)} shuts the box.`;
  const reason =
    chance === 0
      ? `After ${best.join('+')}, ${text}.`
      : `Flipping ${listOf(best)} leaves ${standing.join(' ')}. Next, ${count === 1 ? 'on one die, ' : ''}${text}.`;
  if (typeof rival !== 'object') return reason;
  const other = afterFlip(position, diceFor, rival);
  if (other.chance > chance) return `${reason} After ${rival.join('+')}, ${other.odds} would fail.`;
  if (Math.max(...rival) < Math.max(...best) && (!needsFaces(position.rules.flips) || Math.max(...best) > 6))
    return `${reason} ${rival.join('+')} keeps the ${Math.max(...best)}, which few rolls can use.`;
  return `${reason} ${rival.join('+')} ${other.chance < chance ? 'is safer for one roll, but' : 'is as safe now, but'} harder to finish.`;
}
