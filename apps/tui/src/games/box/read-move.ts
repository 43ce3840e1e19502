import { legalMoves } from '@boxcars/shut-the-box';
import { accepted, type Outcome, refused } from '../../core/contract/game.js';
import { listOf } from '../../text/phrases.js';
import { quoted } from '../../text/safe.js';
import { readNumbers } from '../numbers.js';
import { type BoxState, spellMove } from './state.js';

const HOW_TO_FLIP = 'Type the tiles to flip, with spaces between.';

const spellFlip = (tiles: readonly number[]): string => spellMove(tiles.toSorted((left, right) => left - right));

/** Every way to cut digits into tiles of this box, the longest tiles first: "12" is 12, or 1 and 2. */
function cutIntoTiles(digits: string, highestTile: number): number[][] {
  if (digits === '') return [[]];
  if (digits.startsWith('0')) return [];
  const ways: number[][] = [];
  for (const length of [2, 1]) {
    const tile = Number(digits.slice(0, length));
    if (length > digits.length || tile > highestTile) continue;
    for (const rest of cutIntoTiles(digits.slice(length), highestTile)) ways.push([tile, ...rest]);
  }
  return ways;
}

/** Refuses what could be no flip in any position. The rules themselves refuse the rest. */
function checkTiles(tiles: readonly number[], highestTile: number): Outcome<string> {
  const stray = tiles.find((tile) => tile < 1 || tile > highestTile);
  if (stray !== undefined) return refused('tile-not-standing', `There is no tile ${stray}.`);
  const repeated = tiles.find((tile, index) => tiles.indexOf(tile) !== index);
  if (repeated !== undefined) return refused('tile-twice', `There is only one tile ${repeated}.`);
  return accepted(spellFlip(tiles));
}

function readFlip(answer: string, state: BoxState): Outcome<string> {
  const highestTile = state.rules.tiles;
  const numbers = readNumbers(answer.replace(/\band\b/g, ' '));
  if (!numbers) return refused('unknown-move', `${quoted(answer)} is not a set of tiles. ${HOW_TO_FLIP}`);
  const hasNoSpaces = /^\d+$/.test(answer);
  if (!hasNoSpaces) return checkTiles(numbers, highestTile);

  const readings = cutIntoTiles(answer, highestTile);
  const legalFlips = legalMoves(state).map(spellMove);
  const meanings = [...new Set(readings.map(spellFlip))].filter((flip) => legalFlips.includes(flip));
  if (meanings.length > 1)
    return refused('ambiguous', `${answer} could mean ${listOf(meanings, 'or')}. ${HOW_TO_FLIP}`);
  const [meaning] = meanings;
  return meaning ? accepted(meaning) : checkTiles(readings[0] ?? numbers, highestTile);
}

function readDiceCount(answer: string): Outcome<string> {
  if (answer === 'one' || answer === '1') return accepted('one');
  if (answer === 'two' || answer === '2') return accepted('two');
  return refused('unknown-move', `${quoted(answer)} is not a number of dice. Type one or two.`);
}

export function readMove(answer: string, state: BoxState): Outcome<string> {
  return state.roll ? readFlip(answer, state) : readDiceCount(answer);
}
