import { checkWholeNumber } from '../checks.js';
import type { Move, Position } from '../position.js';
import { WAYS_TO_ROLL } from './box-graph.js';
import { removeTiles, toValues } from './masks.js';
import type { Outlooks } from './outlook.js';
import { type Choice, listChoices } from './positions.js';
import { getOutlooks, type Solution, solve } from './solve.js';

/** A choice that a strategy gets wrong. */
export interface Slip {
  readonly position: Position;
  readonly move: Move;
  readonly better: Move;
  /** What the move gives up in the goal's own measure, with perfect play after it. */
  readonly loss: number;
  /** The share of boxes in which the strategy makes this move here. Rolls that allow the same flips count together. */
  readonly frequency: number;
}

// A loss this small is only rounding.
const NO_LOSS = 1e-12;

/** What a strategy does at one choice. */
interface Habit {
  /** It makes each of these equally often. */
  readonly moves: readonly Move[];
  /** The share of boxes in which it comes to this choice and makes one given move of those. */
  readonly frequency: number;
  /** The same for all the choices whose slips count together. */
  readonly key: string;
}

/** Undefined for a choice that the strategy never comes to. `chanceOfTiles` is its chance of coming to those tiles. */
function findHabit(outlooks: Outlooks, { mask, position }: Choice, chanceOfTiles: number): Habit | undefined {
  if (chanceOfTiles === 0) return undefined;
  const { roll } = position;
  const dice = outlooks.dice[mask]!;
  if (!roll) {
    const moves = dice.map((count): Move => (count === 1 ? 'one' : 'two'));
    return { moves, frequency: chanceOfTiles / moves.length, key: `${mask} dice` };
  }
  if (!dice.includes(roll.length)) return undefined;
  const kind = outlooks.graph.findKind(roll);
  const moves = outlooks.listAnswers(mask, kind, roll).map((next) => toValues(removeTiles(mask, next)));
  const frequency = chanceOfTiles / moves.length / (dice.length * WAYS_TO_ROLL[roll.length]);
  return { moves, frequency, key: `${mask} ${kind}` };
}

function weigh({ loss, frequency }: Slip): number {
  return loss * frequency;
}

/** The choices that lose a solution's strategy most, by loss times frequency. They add up to all that it gives away. */
export function slipsOf(solution: Solution, count = 3): Slip[] {
  const outlooks = getOutlooks(solution);
  checkWholeNumber('The count', count, 1);
  const { rules, goal } = solution;
  const perfect = solve({ rules, goal });
  const { reached } = outlooks.follow();
  const slips = new Map<string, Slip>();
  for (const choice of listChoices(rules)) {
    const { mask, position } = choice;
    const habit = findHabit(outlooks, choice, reached[mask]!);
    if (!habit) continue;
    const ranked = perfect.moves(position);
    const best = ranked[0]!;
    for (const move of habit.moves) {
      const played = ranked.find((each) => String(each.move) === String(move))!;
      const loss = Math.abs(best.value - played.value);
      if (loss < NO_LOSS) continue;
      const key = `${habit.key} ${move}`;
      const slip = slips.get(key) ?? { position, move, better: best.move, loss, frequency: 0 };
      slips.set(key, { ...slip, frequency: slip.frequency + habit.frequency });
    }
  }
  const worstFirst = [...slips.values()].sort((left, right) => weigh(right) - weigh(left));
  return worstFirst.slice(0, count);
}
