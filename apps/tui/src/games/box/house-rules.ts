import {
  DEFAULT_RULES,
  ENDINGS,
  type Ending,
  FLIP_RULES,
  type FlipRule,
  MAX_LIMIT,
  MAX_ROUNDS,
  MIN_LIMIT,
  ONE_DIE_RULES,
  type OneDieRule,
  SCORINGS,
  type Scoring,
  STYLES,
  TILE_COUNTS,
} from '@boxcars/shut-the-box';
import type { HouseRule, RuleStyle } from '../../core/contract/game.js';
import { range } from '../../core/lists.js';
import { capitalised } from '../../text/phrases.js';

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

export const FLIP_TEXT: Readonly<Record<FlipRule, string>> = {
  any: 'flip any tiles that add up to the roll (for an 8: the 8, or 3 and 5)',
  two: 'flip one tile or two that add up to the roll (for an 8: the 8, or 3 and 5)',
  faces: 'flip the tile of the total, or both tiles that the dice show (for 3 and 5: the 8, or 3 and 5)',
  jackpot: 'flip just one tile, either face or the total (for 3 and 5: the 3, the 5 or the 8)',
};

const ENDING_TEXT: Readonly<Record<Ending, string>> = {
  rounds: 'The match is a fixed number of rounds.',
  knockout: 'Whoever reaches the limit is out, and the last one in wins.',
  limit: 'The match ends with the round in which a total reaches the limit.',
};

const STYLE_TEXT: Readonly<Record<keyof typeof STYLES, string>> = {
  classic: 'Nine tiles and one box each.',
  pub: 'A knockout at 45, in which a shut box wins at once.',
  'two-tiles': 'Never more than two tiles to a roll.',
  jackpot: 'One tile to a roll: either face, or the total.',
  'full-house': 'Twelve tiles, and far harder to shut.',
  junior: 'Six tiles and one die. For a child learning sums, set Adding to player in Settings.',
};

export const styles: readonly RuleStyle[] = Object.entries(STYLES).map(([name, rules]) => ({
  name,
  rules,
  explain: STYLE_TEXT[name as keyof typeof STYLES],
}));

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
    key: 'flips',
    label: 'Flips',
    values: FLIP_RULES,
    default: DEFAULT_RULES.flips,
    isLater: true,
    explain: (rule) => `${capitalised(FLIP_TEXT[rule as FlipRule])}.`,
  },
  {
    key: 'scoring',
    label: 'Scoring',
    values: SCORINGS,
    default: DEFAULT_RULES.scoring,
    explain: (scoring) => SCORING_TEXT[scoring as Scoring],
  },
  {
    key: 'shutWins',
    label: 'Shut wins',
    values: ['no', 'yes'],
    default: DEFAULT_RULES.shutWins,
    isLater: true,
    explain: (wins) =>
      wins === 'yes'
        ? 'A shut box wins the match at once, and nobody replies.'
        : 'A shut box scores 0, and the match goes on.',
  },
  {
    key: 'ending',
    label: 'Ending',
    values: ENDINGS,
    default: DEFAULT_RULES.ending,
    isLater: true,
    explain: (ending) => ENDING_TEXT[ending as Ending],
  },
  {
    key: 'limit',
    label: 'Limit',
    values: range(MIN_LIMIT, MAX_LIMIT),
    default: DEFAULT_RULES.limit,
    isLater: true,
    needs: { key: 'ending', values: ['knockout', 'limit'] },
    explain: (limit) => `The limit is reached by a total of ${limit} or more.`,
  },
  {
    key: 'rounds',
    label: 'Rounds',
    values: range(1, MAX_ROUNDS),
    default: DEFAULT_RULES.rounds,
    needs: { key: 'ending', values: ['rounds'] },
    explain: (rounds) =>
      rounds === 1 ? 'One box for each player.' : `${rounds} boxes for each player. The scores add up.`,
  },
];
