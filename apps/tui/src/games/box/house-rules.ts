import {
  DEFAULT_RULES,
  MAX_ROUNDS,
  ONE_DIE_RULES,
  type OneDieRule,
  SCORINGS,
  type Scoring,
  TILE_COUNTS,
} from '@boxcars/shut-the-box';
import type { HouseRule } from '../../core/contract/game.js';
import { range } from '../../core/values.js';

export const ONE_DIE_TEXT: Readonly<Record<OneDieRule, string>> = {
  forced: 'Once every tile above 6 is flipped, you roll only one die.',
  optional: 'Once every tile above 6 is flipped, you choose one die or two before each roll.',
  'low-total': 'Once the standing tiles add up to 6 or less, you roll only one die.',
  never: 'You always roll two dice.',
};

export const SCORING_TEXT: Readonly<Record<Scoring, string>> = {
  sum: 'Your score is the sum of the tiles left standing. Lower is better.',
  count: 'Your score is the number of tiles left standing. Lower is better.',
  digits: 'Your score is the standing tiles read as one number: 1, 4, 10 is 1410. Lower is better.',
};

export const houseRules: readonly HouseRule[] = [
  {
    key: 'tiles',
    label: 'Tiles',
    values: TILE_COUNTS,
    default: DEFAULT_RULES.tiles,
    explain: (tiles) => `The box has tiles 1 to ${tiles}. A bigger box is much harder to shut.`,
  },
  {
    key: 'oneDie',
    label: 'One die',
    values: ONE_DIE_RULES,
    default: DEFAULT_RULES.oneDie,
    explain: (rule) => ONE_DIE_TEXT[rule as OneDieRule],
  },
  {
    key: 'scoring',
    label: 'Scoring',
    values: SCORINGS,
    default: DEFAULT_RULES.scoring,
    explain: (scoring) => SCORING_TEXT[scoring as Scoring],
  },
  {
    key: 'rounds',
    label: 'Rounds',
    values: range(1, MAX_ROUNDS),
    default: DEFAULT_RULES.rounds,
    explain: (rounds) =>
      rounds === 1 ? 'One box for each player.' : `${rounds} boxes for each player. The scores add up.`,
  },
];
