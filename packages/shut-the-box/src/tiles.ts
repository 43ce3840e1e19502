import { type Roll, toRoll, totalOf } from '@boxcars/dice';
import { checkOneOf, checkWholeNumber, showValue } from './checks.js';
import { type Flip, listFlips } from './flips.js';
import {
  addUp,
  FLIP_RULES,
  type FlipRule,
  SCORINGS,
  type Scoring,
  scoreStanding,
  TILE_COUNTS,
  type TileCount,
} from './rules.js';

/** The three states of a tile. Available and selected tiles are both standing. */
export const TILE_STATES = Object.freeze(['available', 'selected', 'flipped'] as const);

/** The state of a tile. */
export type TileState = (typeof TILE_STATES)[number];

/** One numbered tile. */
export interface Tile {
  readonly value: number;
  readonly state: TileState;
}

const HIGHEST_TILE = 12;

function makeEveryTile(state: TileState): Tile[] {
  return Array.from({ length: HIGHEST_TILE }, (_, index) => Object.freeze({ value: index + 1, state }));
}

/** Every row shares these, since making and freezing a row of new tiles at each flip is slow. */
const TILES_BY_STATE = {
  available: makeEveryTile('available'),
  selected: makeEveryTile('selected'),
  flipped: makeEveryTile('flipped'),
};

const SHARED_TILES = new Set(Object.values(TILES_BY_STATE).flat());

const getTile = (value: number, state: TileState): Tile => TILES_BY_STATE[state][value - 1] as Tile;

export function checkValues(values: readonly number[], highest = HIGHEST_TILE): void {
  if (!Array.isArray(values)) throw new TypeError(`Expected an array of tile values, not ${showValue(values)}.`);
  const isSeen = new Array<boolean>(HIGHEST_TILE + 1);
  for (const value of values) {
    checkWholeNumber('A tile', value, 1, highest);
    if (isSeen[value]) throw new RangeError(`There is only one tile ${value}, but it is given twice.`);
    isSeen[value] = true;
  }
}

function checkTiles(tiles: readonly Tile[]): void {
  if (!Array.isArray(tiles)) {
    throw new TypeError(`The tiles are an array of { value, state }, not ${showValue(tiles)}.`);
  }
  checkValues(tiles.map((tile) => tile?.value));
  for (const { state } of tiles) checkOneOf("A tile's state", state, TILE_STATES);
}

/** Nearly every row is the shared tiles in order, which need no checks and no sorting. Every step of a game asks. */
function isSharedRow(tiles: readonly Tile[]): boolean {
  if (!Array.isArray(tiles)) return false;
  // Rows are frozen, and a counting loop reads a frozen array faster than for-of, and much faster than `every`.
  for (let index = 0; index < tiles.length; index++) {
    const tile = tiles[index];
    if (!SHARED_TILES.has(tile) || tile.value !== index + 1) return false;
  }
  return true;
}

function checkAndSort(tiles: readonly Tile[]): readonly Tile[] {
  checkTiles(tiles);
  return tiles.toSorted((left, right) => left.value - right.value);
}

/** The values of the tiles whose state passes a test, ascending. */
function listValues(tiles: readonly Tile[], test: (state: TileState) => boolean): number[] {
  const row = isSharedRow(tiles) ? tiles : checkAndSort(tiles);
  const values: number[] = [];
  for (let index = 0; index < row.length; index++) {
    const { value, state } = row[index] as Tile;
    if (test(state)) values.push(value);
  }
  return values;
}

/** A row of tiles from 1 up. All are available, or only those listed in `standing`. */
export function createTiles(count: TileCount = 9, standing?: readonly number[]): readonly Tile[] {
  checkOneOf('The number of tiles', count, TILE_COUNTS);
  if (standing !== undefined) checkValues(standing, count);
  const tiles: Tile[] = [];
  for (let value = 1; value <= count; value++) {
    const isStanding = standing === undefined || standing.includes(value);
    tiles.push(getTile(value, isStanding ? 'available' : 'flipped'));
  }
  return Object.freeze(tiles);
}

/** Makes exactly these tiles the selection, dropping any others. Throws a `RangeError` if one is not standing. */
export function selectTiles(tiles: readonly Tile[], values: readonly number[]): readonly Tile[] {
  const standing = standingTiles(tiles);
  checkValues(values);
  const missing = values.find((value) => !standing.includes(value));
  if (missing !== undefined) throw new RangeError(`Tile ${missing} is not standing.`);
  function select({ value, state }: Tile): Tile {
    if (state === 'flipped') return getTile(value, state);
    return getTile(value, values.includes(value) ? 'selected' : 'available');
  }
  return Object.freeze(tiles.map(select));
}

export function flipSelected(tiles: readonly Tile[]): readonly Tile[] {
  return tiles.map((tile) => (tile.state === 'selected' ? getTile(tile.value, 'flipped') : tile));
}

/** The values of the tiles that are not flipped, ascending. */
export function standingTiles(tiles: readonly Tile[]): readonly number[] {
  return listValues(tiles, (state) => state !== 'flipped');
}

/** What the standing tiles would score. Lower is better, and a shut box is 0. */
export function scoreOf(tiles: readonly Tile[], scoring: Scoring = 'sum'): number {
  return scoreStanding(standingTiles(tiles), checkOneOf('The scoring', scoring, SCORINGS));
}

/** Every flip that this roll allows, each ascending. The one with the highest tiles comes first. */
export function legalFlips(tiles: readonly Tile[], roll: Roll, rule: FlipRule = 'any'): readonly Flip[] {
  return listFlips(standingTiles(tiles), toRoll(roll), checkOneOf('The flip rule', rule, FLIP_RULES));
}

/** Whether the selected tiles add up to the roll. */
export function sumsAreEqual(tiles: readonly Tile[], roll: Roll): boolean {
  return addUp(listValues(tiles, (state) => state === 'selected')) === totalOf(roll);
}

/** Whether the selected tiles add up to the roll and no tile is still available. */
export function playerHasWon(tiles: readonly Tile[], roll: Roll): boolean {
  return sumsAreEqual(tiles, roll) && tiles.every(({ state }) => state !== 'available');
}

/** Whether the roll allows any flip of the tiles that are not flipped. Selected tiles count. */
export function flipIsPossible(tiles: readonly Tile[], roll: Roll, rule: FlipRule = 'any'): boolean {
  return legalFlips(tiles, roll, rule).length > 0;
}
