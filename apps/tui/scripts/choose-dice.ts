// Chooses the dice of Five boxes, and prints the list in games/box/chosen-codes.ts. docs/par.md gives the conditions.
// That list is part of what players have stored and shared, so this is only for making it longer.

import { PairOfDice, seededSource } from '@boxcars/dice';
import { createPosition, type Flip, highest, type Strategy } from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';
import { range, sumOf } from '../src/core/lists.js';
import { low } from '../src/games/box/lesson-strategy.js';

const DAYS = 1100;
const BOXES = 5;
const WEEK = 7;
const MISTAKE_SHARE = 0.05;

const TILES = range(1, 9);
/** A set of tiles is a number with a bit for each, since hundreds of millions of boxes are tried. */
const toBits = (tiles: readonly number[]): number => sumOf(tiles, (tile) => 1 << (tile - 1));
const toTiles = (bits: number): number[] => TILES.filter((tile) => bits & toBits([tile]));
const FULL_BOX = toBits(TILES);
const HIGH_TILES = toBits([7, 8, 9]);
const SCORES = range(0, FULL_BOX).map((bits) => sumOf(toTiles(bits)));

/** The tiles and the roll together, as an index. */
const locate = (standing: number, roll: number): number => standing * 13 + roll;

/** By position: the tiles that a strategy flips, or 0 if it cannot, and whether that is a mistake. */
interface Table {
  readonly flips: number[];
  readonly isMistake: boolean[];
}

const solution = solve({ goal: 'sum' });

function tabulate(strategy: Strategy): Table {
  const table: Table = { flips: new Array(locate(FULL_BOX + 1, 0)).fill(0), isMistake: [] };
  for (const standing of range(1, FULL_BOX)) {
    for (const roll of standing & HIGH_TILES ? range(2, 12) : range(1, 6)) {
      const position = createPosition({ standing: toTiles(standing), roll });
      const moves = position.roll ? solution.moves(position) : [];
      const [best] = moves;
      if (!best) continue;
      const flip = strategy(position) as Flip;
      const loss = (moves.find(({ move }) => String(move) === String(flip))?.value ?? 0) - best.value;
      table.flips[locate(standing, roll)] = toBits(flip);
      table.isMistake[locate(standing, roll)] = loss > 0 && loss >= MISTAKE_SHARE * best.value;
    }
  }
  return table;
}

const PAR = tabulate(solution.strategy);
const HIGHEST = tabulate(highest);
const LESSONS = tabulate(low);

/** The dice of one box, as far as they have been asked for. A single die is the first of its pair. */
type Rolls = (index: number, standing: number) => number;

function dealBox(dice: PairOfDice, box: number): Rolls {
  const pairs: (readonly number[])[] = [];
  dice.startTurn(box, 0);
  return (index, standing) => {
    while (pairs.length <= index) pairs.push(dice.roll(2));
    const pair = pairs[index] ?? [];
    return standing & HIGH_TILES ? sumOf(pair) : (pair[0] ?? 0);
  };
}

/** The score that a strategy ends on, from these tiles and the roll of this index. */
function playOn(table: Table, rolls: Rolls, standing: number, index: number): number {
  const flip = table.flips[locate(standing, rolls(index, standing))];
  return flip ? playOn(table, rolls, standing - flip, index + 1) : (SCORES[standing] ?? 0);
}

/** Where a rule first leaves par's way, if that is a mistake that costs points with these dice, however it plays on. */
function findKeyPosition(rule: Table, rolls: Rolls): number | undefined {
  let standing = FULL_BOX;
  for (let index = 0; ; index++) {
    const position = locate(standing, rolls(index, standing));
    const best = PAR.flips[position] ?? 0;
    const own = rule.flips[position] ?? 0;
    if (own === best && best > 0) {
      standing -= best;
      continue;
    }
    if (!rule.isMistake[position]) return undefined;
    const par = playOn(PAR, rolls, standing, index);
    const costsPoints = [rule, PAR].every((then) => playOn(then, rolls, standing - own, index + 1) > par);
    return costsPoints ? position : undefined;
  }
}

interface Day {
  readonly number: number;
  readonly keyPositions: readonly number[];
}

/** Undefined unless every box catches the highest tile, and one catches the lessons' rule too. */
function tryCode(number: number): Day | undefined {
  const dice = new PairOfDice(seededSource(`chosen-${number}`));
  const keyPositions: number[] = [];
  let catchesLessons = false;
  for (let box = 1; box <= BOXES; box++) {
    const rolls = dealBox(dice, box);
    const key = findKeyPosition(HIGHEST, rolls);
    if (key === undefined) return undefined;
    const lessonsKey = findKeyPosition(LESSONS, rolls);
    keyPositions.push(...new Set([key, lessonsKey ?? key]));
    catchesLessons ||= lessonsKey !== undefined;
  }
  const hasNoRepeat = new Set(keyPositions).size === keyPositions.length;
  return catchesLessons && hasNoRepeat ? { number, keyPositions } : undefined;
}

const days: Day[] = [];
/** Codes that clashed with their week, and wait for another. */
const waiting: Day[] = [];

/** The list goes round, so its last days are in a week with its first. */
function fitsNext({ keyPositions }: Day): boolean {
  const week = [...days.slice(1 - WEEK), ...days.slice(0, Math.max(0, days.length + WEEK - DAYS))];
  return week.every((day) => day.keyPositions.every((key) => !keyPositions.includes(key)));
}

let lastTried = 0;
while (days.length < DAYS) {
  const index = waiting.findIndex(fitsNext);
  if (index >= 0) {
    days.push(...waiting.splice(index, 1));
    continue;
  }
  let found: Day | undefined;
  while (!found) found = tryCode(++lastTried);
  waiting.push(found);
}
console.log(JSON.stringify(days.map(({ number }) => number)));
