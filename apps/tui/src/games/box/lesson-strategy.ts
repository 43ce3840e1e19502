import { type Flip, highest, legalMoves, type Strategy, standingTiles } from '@boxcars/shut-the-box';
import { sumOf } from '../../core/lists.js';

/** What the lessons teach, the first sentence deciding first. */
export const RULE = [
  'First, flip so that you could play as many as possible of the rolls 5 to 9 next.',
  'If that leaves a choice, keep a tile above 6 standing, and so two dice.',
  'If there is still a choice, on a roll of 9 or more keep the 7, or else the 8.',
  'Last, flip the set whose smallest tile is largest, and then its next smallest.',
];

const MIDDLE_ROLLS = [5, 6, 7, 8, 9];

const canMake = ([tile, ...rest]: readonly number[], total: number): boolean =>
  total === 0 || (tile !== undefined && tile <= total && (canMake(rest, total - tile) || canMake(rest, total)));

/** How a flip does by each sentence, the more the better. */
function meritsOf(standing: readonly number[], flip: Flip): number[] {
  const left = standing.filter((tile) => !flip.includes(tile));
  const high = left.find((tile) => tile > 6);
  return [
    // With no tile above 6 there is only one die, which cannot roll 7, 8 or 9.
    MIDDLE_ROLLS.filter((roll) => (high || roll <= 6) && canMake(left, roll)).length,
    Number(high !== undefined),
    sumOf(flip) >= 9 ? -Math.min(high ?? 9, 9) : 0,
    ...flip,
  ];
}

function compareMerits(left: readonly number[], right: readonly number[]): number {
  const at = left.findIndex((merit, index) => merit !== right[index]);
  return (right[at] ?? 0) - (left[at] ?? 0);
}

/** Exactly `RULE`. Where the house rules go beyond it, it shuts the box if it can, and picks its dice as `highest` does. */
export const lesson: Strategy = (position) => {
  const standing = standingTiles(position.tiles);
  const ranked = legalMoves(position)
    .flatMap((move) =>
      typeof move === 'string'
        ? []
        : { move, merits: [Number(move.length === standing.length), ...meritsOf(standing, move)] },
    )
    .sort((left, right) => compareMerits(left.merits, right.merits));
  return ranked[0]?.move ?? highest(position);
};
