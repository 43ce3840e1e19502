import { wholeNumber } from '../checks.js';
import type { Move, Position } from '../position.js';
import { ROLL_KEYS } from './box-graph.js';
import { valuesOf } from './masks.js';
import { choicesUnder } from './positions.js';
import { outlooksOf, type Solution, solve } from './solve.js';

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

const NO_LOSS = 1e-12;

/** The choices that lose a solution's strategy most, by loss times frequency. They add up to all that it gives away. */
export function slipsOf(solution: Solution, count = 3): Slip[] {
  const played = outlooksOf.get(solution);
  if (!played) throw new TypeError('Expected a solution, as solve gives.');
  wholeNumber('The count', count, 1);
  const { rules, goal } = solution;
  const perfect = solve({ rules, goal });
  const { reached } = played.flow();
  const slips = new Map<string, Slip>();
  for (const { mask, position } of choicesUnder(rules)) {
    if (reached[mask] === 0) continue;
    const { roll } = position;
    const dice = played.dice[mask]!;
    if (roll && !dice.includes(roll.length)) continue;
    const kind = roll ? played.graph.kindOf(roll) : ROLL_KEYS;
    const moves: Move[] = roll
      ? played.played(mask, kind, roll).map((next) => valuesOf(mask ^ next))
      : dice.map((each) => (each === 1 ? 'one' : 'two'));
    const share = reached[mask]! / moves.length / (roll ? dice.length * 6 ** roll.length : 1);
    const ranked = perfect.moves(position);
    for (const move of moves) {
      const loss = Math.abs(ranked[0]!.value - ranked.find((each) => String(each.move) === String(move))!.value);
      if (loss < NO_LOSS) continue;
      const key = `${mask} ${kind} ${move}`;
      const known = slips.get(key) ?? { position, move, better: ranked[0]!.move, loss, frequency: 0 };
      slips.set(key, { ...known, frequency: known.frequency + share });
    }
  }
  return [...slips.values()]
    .sort((left, right) => right.loss * right.frequency - left.loss * left.frequency)
    .slice(0, count);
}
