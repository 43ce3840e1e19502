import { type DiceCount, totalDistribution } from '@boxcars/dice';
import { createPosition, type Flip, legalMoves, type Move, type Position, standingTiles } from '@boxcars/shut-the-box';
import type { Solution } from '@boxcars/shut-the-box/solver';
import { listOf } from '../../text/phrases.js';

interface Risk {
  readonly chance: number;
  readonly odds: string;
  readonly text: string;
}

/** Which rolls of so many dice nothing here adds up to. */
function riskOf({ rules, tiles }: Position, count: DiceCount): Risk {
  const { outcomes, totalWeight } = totalDistribution(count);
  const standing = standingTiles(tiles);
  const misses = outcomes.filter(
    ({ value }) => legalMoves(createPosition({ rules, standing, roll: value })).length === 0,
  );
  const hits = outcomes.filter((outcome) => !misses.includes(outcome)).map(({ value }) => value);
  const weight = misses.reduce((sum, miss) => sum + miss.weight, 0);
  const odds = `${weight} in ${totalWeight}`;
  const few = `only ${listOf(misses.map(({ value }) => value))} ${misses.length === 1 ? 'fails' : 'fail'}`;
  const some = `${hits.length < misses.length ? `all but ${listOf(hits)} fail` : few} (${odds})`;
  return {
    chance: weight / totalWeight,
    odds,
    text: misses.length === 0 ? 'no roll can fail' : hits.length === 0 ? 'every roll fails' : some,
  };
}

function diceReason(position: Position, best: Move): string {
  const [one, two] = [riskOf(position, 1), riskOf(position, 2)];
  if (one.chance + two.chance > 0) return `With one die ${one.text}; with two, ${two.text}.`;
  return `No roll can fail yet. ${best === 'two' ? 'Two dice clear the tiles in fewer rolls' : 'One die leaves safer tiles for later'}.`;
}

function afterFlip(
  position: Position,
  solution: Solution,
  flip: Flip,
): Risk & { readonly standing: readonly number[]; readonly count: DiceCount } {
  const standing = standingTiles(position.tiles).filter((tile) => !flip.includes(tile));
  const next = createPosition({ rules: position.rules, standing });
  const count = next.dice ?? (standing.length > 0 && solution.strategy(next) === 'one' ? 1 : 2);
  return { ...riskOf(next, count), standing, count };
}

/** What a move leaves and, where one thing stands out, how its rival falls short. */
export function reasonFor(position: Position, solution: Solution, best: Move, rival: Move | undefined): string {
  if (typeof best === 'string') return diceReason(position, best);
  const { standing, count, text, chance } = afterFlip(position, solution, best);
  if (standing.length === 0) return `Flipping ${listOf(best)} shuts the box.`;
  const reason =
    chance === 0
      ? `After ${best.join('+')}, ${text}.`
      : `Flipping ${listOf(best)} leaves ${standing.join(' ')}. Next, ${count === 1 ? 'on one die, ' : ''}${text}.`;
  if (typeof rival !== 'object') return reason;
  const other = afterFlip(position, solution, rival);
  if (other.chance > chance) return `${reason} After ${rival.join('+')}, ${other.odds} would fail.`;
  if (Math.max(...rival) < Math.max(...best))
    return `${reason} ${rival.join('+')} keeps the ${Math.max(...best)}, which few rolls can use.`;
  return `${reason} ${rival.join('+')} ${other.chance < chance ? 'is safer for one roll, but' : 'is as safe now, but'} harder to finish.`;
}
