import { legalMoves } from '@boxcars/shut-the-box';
import { accepted, type Outcome, refused } from '../../core/contract/game.js';
import { listOf } from '../../text/phrases.js';
import { quoted } from '../../text/safe.js';
import { numbersIn } from '../numbers.js';
import { type BoxState, spelled } from './state.js';

const DICE_ANSWERS = new Map([
  ['one', 'one'],
  ['1', 'one'],
  ['two', 'two'],
  ['2', 'two'],
]);

const ascending = (tiles: readonly number[]): string => spelled(tiles.toSorted((left, right) => left - right));

/** Every way to cut digits into tiles of this box, the longest tiles first: "12" is 12, or 1 and 2. */
function readings(digits: string, highest: number): number[][] {
  if (digits === '') return [[]];
  return [2, 1].flatMap((length) => {
    const tile = Number(digits.slice(0, length));
    if (digits.length < length || digits.startsWith('0') || tile > highest) return [];
    return readings(digits.slice(length), highest).map((rest) => [tile, ...rest]);
  });
}

function readFlip(answer: string, state: BoxState): Outcome<string> {
  const typed = numbersIn(answer.replace(/\band\b/g, ' '));
  const example = 'Type the tiles to flip, with spaces between.';
  if (!typed) return refused('unknown-move', `${quoted(answer)} is not a set of tiles. ${example}`);
  const candidates = /^\d+$/.test(answer) ? readings(answer, state.rules.tiles) : [];
  const legal = [...new Set(candidates.map(ascending))].filter((flip) =>
    legalMoves(state).some((move) => spelled(move) === flip),
  );
  if (legal.length > 1) return refused('ambiguous', `${answer} could mean ${listOf(legal, 'or')}. ${example}`);
  if (legal[0]) return accepted(legal[0]);
  const tiles = candidates[0] ?? typed;
  const stray = tiles.find((tile) => tile < 1 || tile > state.rules.tiles);
  if (stray !== undefined) return refused('tile-not-standing', `There is no tile ${stray}.`);
  const twice = tiles.find((tile, index) => tiles.indexOf(tile) !== index);
  return twice === undefined ? accepted(ascending(tiles)) : refused('tile-twice', `There is only one tile ${twice}.`);
}

export function readMove(answer: string, state: BoxState): Outcome<string> {
  if (state.roll) return readFlip(answer, state);
  const move = DICE_ANSWERS.get(answer);
  return move ? accepted(move) : refused('unknown-move', `${quoted(answer)} is not a number of dice. Type one or two.`);
}
