// What is said to a player who does the adding, in words that a six-year-old knows.

import { totalOf } from '@boxcars/dice';
import { type Flip, type Happening, legalFlips, needsFaces, standingTiles } from '@boxcars/shut-the-box';
import type { Sums } from '../../core/contract/sums.js';
import { sumOf } from '../../core/lists.js';
import { listOf } from '../../text/phrases.js';
import { type BoxState, parseMove } from './state.js';

const HIGHEST_FACE = 6;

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
  return `${made} That is too ${sumOf(tiles) < totalOf(roll) ? 'little' : 'much'}. Count the dots, and try again.`;
}

/** A child who is asked for tiles may well answer with the total, which is right even where no such tile stands. */
export function agreeWithTotal({ tiles, roll }: BoxState, answer: number): string | undefined {
  if (!roll || answer !== totalOf(roll) || standingTiles(tiles).includes(answer)) return undefined;
  return `Yes, the dice make ${answer}. There is no ${answer} to flip, so find other tiles.`;
}

function showOneWay({ tiles, roll, rules }: BoxState): string {
  if (!roll) return sumOf(standingTiles(tiles)) <= HIGHEST_FACE ? 'Try one die.' : 'Try two dice.';
  // The fewest tiles are the easiest to add, and seldom a bad move.
  const [flip = []] = legalFlips(tiles, roll, rules.flips).toSorted((left, right) => left.length - right.length);
  const isOneTile = flip.length === 1;
  const advice = isOneTile ? `Try the ${flip[0]}.` : `Try ${listOf(flip)}.`;
  // Under some rules a tile can match one of the dice, and then there is no sum to show.
  if (sumOf(flip) !== totalOf(roll)) return advice;
  const dice = `${roll.length === 1 ? 'The die shows' : 'The dice make'} ${totalOf(roll)}.`;
  return isOneTile ? `${dice} ${advice}` : `${dice} ${listOf(flip)} make ${totalOf(roll)} too. Try those.`;
}

export const sums: Sums<BoxState, Happening> = {
  explainRefusal(state, move, code) {
    const tiles = parseMove(move);
    const isAboutTheSum = code === 'wrong-sum' || code === 'flip-not-allowed';
    return isAboutTheSum && typeof tiles !== 'string' ? explainTry(state, tiles) : undefined;
  },
  agreeWithTotal,
  showOneWay,
  countRight(history, seat) {
    const moves = history.filter((happening) => happening.type === 'chose');
    return moves.filter((chosen) => chosen.seat === seat && typeof chosen.move !== 'string').length;
  },
};
