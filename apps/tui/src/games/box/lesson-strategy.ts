// The two rules of thumb that the lessons teach, as sentences and as strategies.
import { type Flip, highest, legalMoves, type Position, type Strategy, standingTiles } from '@boxcars/shut-the-box';
import { sumOf } from '../../core/lists.js';
import { counted, listOf } from '../../text/phrases.js';

/** A flip, and the tiles that it would leave standing. */
export interface Option {
  readonly flip: Flip;
  readonly left: readonly number[];
}

/** One step of a rule. It keeps the options with the most merit, and leaves a tie to the next step. */
export interface RuleStep {
  readonly sentence: string;
  merit(option: Option): number;
  /** Why this step prefers one option to another. */
  explain(better: Option, worse: Option): string;
}

const nameFlip = ({ flip }: Option): string => flip.join('+');
const findHighTiles = ({ left }: Option): number[] => left.filter((tile) => tile > 6);

/** Whether some of these tiles add up to the total. */
function canMake(tiles: readonly number[], total: number): boolean {
  if (total === 0) return true;
  const [smallest, ...rest] = tiles;
  if (smallest === undefined || smallest > total) return false;
  return canMake(rest, total - smallest) || canMake(rest, total);
}

const FEWEST_TILES: RuleStep = {
  sentence: 'Flip as few tiles as you can.',
  merit: ({ flip }) => -flip.length,
  explain: (better, worse) =>
    `Flipping ${nameFlip(better)} spends ${counted(better.flip.length, 'tile')}, and ${nameFlip(worse)} spends ${worse.flip.length}. The tiles that you save help you to make later rolls.`,
};

const TWO_DICE: RuleStep = {
  sentence: 'Keep a tile above 6 standing, so that you still roll two dice.',
  merit: (option) => (findHighTiles(option).length > 0 ? 1 : 0),
  explain: (better, worse) =>
    `Flipping ${nameFlip(better)} keeps the ${listOf(findHighTiles(better))}, and so two dice. After flipping ${nameFlip(worse)}, you have only one die.`,
};

const findLikeliestTotals = ({ left }: Option): number[] => [6, 7, 8].filter((total) => canMake(left, total));

const LIKELIEST_TOTALS: RuleStep = {
  sentence: 'Leave tiles that can make as many as possible of 6, 7 and 8.',
  merit: (option) => findLikeliestTotals(option).length,
  explain(better, worse) {
    const made = findLikeliestTotals(better);
    const lost = made.filter((total) => !findLikeliestTotals(worse).includes(total));
    return `After flipping ${nameFlip(better)}, the tiles left can make ${listOf(made)}. After flipping ${nameFlip(worse)}, they cannot make ${listOf(lost, 'or')}.`;
  },
};

const THE_SEVEN: RuleStep = {
  sentence: 'Keep the 7.',
  merit: ({ left }) => (left.includes(7) ? 1 : 0),
  explain: (better, worse) =>
    `Flipping ${nameFlip(better)} keeps the 7, the likeliest roll of two dice. ${nameFlip(worse)} spends it.`,
};

const HIGHEST_TILE: RuleStep = {
  sentence: 'Flip the highest tile that you can, and then the next highest.',
  // Each tile outweighs all the smaller ones together.
  merit: ({ flip }) => sumOf(flip, (tile) => 2 ** tile),
  explain(better, worse) {
    const tile = better.flip.findLast((each) => !worse.flip.includes(each));
    return `Flipping ${nameFlip(better)} takes the ${tile} off your score. ${nameFlip(worse)} leaves it, and a high tile is hard to use.`;
  },
};

function findMiddleRolls(option: Option): number[] {
  const hasTwoDice = findHighTiles(option).length > 0;
  const rolls = hasTwoDice ? [5, 6, 7, 8, 9] : [5, 6];
  return rolls.filter((roll) => canMake(option.left, roll));
}

const MIDDLE_ROLLS: RuleStep = {
  sentence: 'Leave tiles that can play as many as possible of the rolls 5 to 9. With one die, only 5 and 6 count.',
  merit: (option) => findMiddleRolls(option).length,
  explain(better, worse) {
    const more = listOf(findMiddleRolls(better));
    const playable = findMiddleRolls(worse);
    const fewer = playable.length > 0 ? `only ${listOf(playable)}` : 'none';
    const die = findHighTiles(worse).length === 0 ? ', and one die' : '';
    return `Of the rolls 5 to 9, flipping ${nameFlip(better)} leaves ${more} playable. Flipping ${nameFlip(worse)} leaves ${fewer}${die}.`;
  },
};

const SEVEN_OR_EIGHT: RuleStep = {
  sentence: 'On a roll of 9 or more, keep the 7, or else the 8.',
  merit({ flip, left }) {
    const isLowRoll = sumOf(flip) < 9;
    if (isLowRoll) return 3;
    if (left.includes(7)) return 2;
    return left.includes(8) ? 1 : 0;
  },
  explain: (better, worse) =>
    `Flipping ${nameFlip(better)} keeps the ${findHighTiles(better)[0]}, which two dice roll often. ${nameFlip(worse)} spends it.`,
};

// One more than the highest tile of any box.
const TILE_BASE = 13;

const SMALL_TILES: RuleStep = {
  sentence:
    'Choose the flip whose smallest tile is highest: for a 9, 4+5 before 3+6. If those are equal, compare the next smallest.',
  // The tiles, smallest first, are the digits of a fraction, so an earlier tile outweighs all the later ones.
  merit: ({ flip }) => sumOf(flip.map((tile, place) => tile / TILE_BASE ** place)),
  explain(better, worse) {
    const tile = worse.flip.find((each) => !better.flip.includes(each));
    return `Flipping ${nameFlip(better)} keeps the ${tile}, which ${nameFlip(worse)} spends. To shut the box, you need small tiles for the last rolls.`;
  },
};

export const LOW_SCORE_STEPS = [FEWEST_TILES, TWO_DICE, LIKELIEST_TOTALS, THE_SEVEN, HIGHEST_TILE];
export const SHUT_STEPS = [MIDDLE_ROLLS, TWO_DICE, SEVEN_OR_EIGHT, SMALL_TILES];

/** The first step that tells two options apart. */
export function findDecidingStep(steps: readonly RuleStep[], one: Option, other: Option): RuleStep | undefined {
  return steps.find((step) => step.merit(one) !== step.merit(other));
}

/** The flips that a position allows, the rule's own choice first. */
export function rankOptions(steps: readonly RuleStep[], position: Position): Option[] {
  const standing = standingTiles(position.tiles);
  const flips = legalMoves(position).filter((move) => typeof move !== 'string');
  const options = flips.map((flip) => ({ flip, left: standing.filter((tile) => !flip.includes(tile)) }));
  return options.sort((one, other) => {
    const step = findDecidingStep(steps, one, other);
    return step ? step.merit(other) - step.merit(one) : 0;
  });
}

/** Where house rules go beyond the steps, the strategy shuts the box if it can, and picks its dice as `highest` does. */
function followSteps(steps: readonly RuleStep[]): Strategy {
  return (position) => {
    const options = rankOptions(steps, position);
    const chosen = options.find(({ left }) => left.length === 0) ?? options[0];
    return chosen?.flip ?? highest(position);
  };
}

/** The lessons' rule for a low score. */
export const low = followSteps(LOW_SCORE_STEPS);

/** The lessons' rule for shutting the box. */
export const lesson = followSteps(SHUT_STEPS);
