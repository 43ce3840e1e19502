// What is said to a player who does the adding, in words that a six-year-old knows.

import { totalOf } from '@boxcars/dice';
import { type Flip, needsFaces } from '@boxcars/shut-the-box';
import { sumOf } from '../../core/lists.js';
import { listOf } from '../../text/phrases.js';
import type { BoxState } from './state.js';

function sayWhatTheyMake(tiles: Flip): string {
  return tiles.length === 1 ? `That tile is ${tiles[0]}.` : `${listOf(tiles)} make ${sumOf(tiles)}.`;
}

/** Why these standing tiles cannot be flipped. A right sum that only the rules forbid is still called right. */
export function explainTry({ roll, rules }: BoxState, tiles: Flip): string {
  if (!roll || tiles.length === 0) return 'Pick your tiles first.';
  const made = sayWhatTheyMake(tiles);
  if (sumOf(tiles) === totalOf(roll)) {
    if (rules.flips === 'two') return `Yes, ${made} Now do it with just one tile or two.`;
    if (rules.flips === 'jackpot') return `Yes, ${made} But in this game you flip just one tile.`;
    return `Yes, ${made} But in this game you flip one tile, or the two that the dice show.`;
  }
  if (needsFaces(rules.flips)) return `${made} Look at the dice, and try again.`;
  return `${made} The dice make ${sumOf(tiles) < totalOf(roll) ? 'more' : 'less'}. Count the dots, and try again.`;
}
