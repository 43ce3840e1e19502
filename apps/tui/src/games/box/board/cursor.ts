// Where a person is in choosing tiles. None of this is part of the game, and none of it is saved.

import { type Flip, legalFlips, standingTiles } from '@boxcars/shut-the-box';
import type { Wording } from '../../../core/contract/game.js';
import type { KeyName } from '../../../ui/input/key-names.js';
import { type BoxState, spellMove } from '../state.js';

export interface Cursor {
  /** A tile's value or, when the number of dice is being chosen, that number. */
  readonly at: number;
  /** Ascending. */
  readonly selected: readonly number[];
  /** Whether the focus has left the tiles for the Done button, which only a player who does the adding has. */
  readonly isOnDone?: boolean;
  /** Whether the last tile was picked with the mouse. */
  readonly wasClicked?: boolean;
  /** Why the last key did nothing. */
  readonly refusal?: string;
}

/** The keys of the tiles from 1 to 12, which are a keyboard's top row. */
export const TILE_KEYS: readonly KeyName[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '-', '='];
const DIGIT_TILES = 9;

export function nameTileKeys(tiles: number): string {
  const digits = `1-${Math.min(DIGIT_TILES, tiles)}`;
  return [digits, ...TILE_KEYS.slice(DIGIT_TILES, tiles)].join(' ');
}

export function listFlips({ tiles, roll, rules }: BoxState): readonly Flip[] {
  return roll ? legalFlips(tiles, roll, rules.flips) : [];
}

// Every move of the cursor asks several times about the same state.
const usableTiles = new WeakMap<BoxState, ReadonlySet<number>>();

/** The tiles that are part of some flip for this roll. */
export function findUsableTiles(state: BoxState): ReadonlySet<number> {
  const usable = usableTiles.get(state) ?? new Set(listFlips(state).flat());
  usableTiles.set(state, usable);
  return usable;
}

export function isLegalFlip(state: BoxState, selected: Flip): boolean {
  return listFlips(state).some((flip) => spellMove(flip) === spellMove(selected));
}

/** The tiles that the arrows stop on. Skipping any would help with the sum, so a player who adds stops on all. */
export function listStops(state: BoxState, selected: Flip, { hidesSums }: Wording = {}): number[] {
  const usable = findUsableTiles(state);
  return standingTiles(state.tiles).filter((tile) => hidesSums || usable.has(tile) || selected.includes(tile));
}

/** A cursor with these tiles picked, on this tile or else on the nearest that the arrows stop on. */
export function placeCursor(state: BoxState, near: number, selected: Flip, wording?: Wording): Cursor {
  const stops = listStops(state, selected, wording);
  const [nearest = near] = stops.toSorted((left, right) => Math.abs(left - near) - Math.abs(right - near));
  return { at: nearest, selected };
}

export function startCursor(state: BoxState, wording?: Wording): Cursor {
  return state.roll ? placeCursor(state, 1, [], wording) : { at: 1, selected: [] };
}

export function pickTile({ rules }: BoxState, selected: Flip, tile: number): Flip {
  // Where a flip is only ever one tile, picking one puts the last one back.
  if (rules.flips === 'jackpot') return [tile];
  return [...putBackTile(selected, tile), tile].sort((left, right) => left - right);
}

export function putBackTile(selected: Flip, tile: number): Flip {
  return selected.filter((each) => each !== tile);
}
