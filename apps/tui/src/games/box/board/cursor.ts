import { type Roll, totalOf } from '@boxcars/dice';
import { legalFlips, selectTiles, standingTiles, sumsAreEqual } from '@boxcars/shut-the-box';
import { listOf } from '../../../text/phrases.js';
import { type Rich, toned } from '../../../text/rich.js';
import type { BoardActions } from '../../../ui/board/board.js';
import type { Binding } from '../../../ui/input/bindings.js';
import { buttonRow, type Controls } from '../../../ui/input/buttons.js';
import { leftAndRight } from '../../../ui/input/movement.js';
import { type BoxState, spelled } from '../state.js';

export interface Cursor {
  /** A tile's value or, when the number of dice is being chosen, that number. */
  readonly at: number;
  /** Ascending. */
  readonly selected: readonly number[];
  /** Whether the last tile was picked with the mouse. */
  readonly wasClicked?: boolean;
  /** Why the last key did nothing. */
  readonly refusal?: string;
}

const TILE_KEYS = '1234567890-=';

export const tileKeys = (tiles: number): string => ['1-9', ...TILE_KEYS.slice(9, tiles)].join(' ');

export function playableTiles({ tiles, roll }: BoxState): Set<number> {
  return new Set(roll ? legalFlips(tiles, roll).flat() : []);
}

export function cursorFor(state: BoxState): Cursor {
  return { at: state.roll ? Math.min(...playableTiles(state)) : 1, selected: [] };
}

export function selectionText(state: BoxState, roll: Roll, { selected, refusal, wasClicked }: Cursor): Rich {
  const total = totalOf(roll);
  const sum = selected.reduce((left, right) => left + right, 0);
  const picked = selected.length > 1 ? `${listOf(selected)} make ${sum}` : `Tile ${sum} picked`;
  if (refusal) return toned('bad', refusal);
  if (selected.length === 0) return `Pick tiles that add up to ${total}.`;
  if (sum === total)
    return [toned('good', `${picked}.`), wasClicked ? ' Click the dice to flip.' : ' Press Enter to flip.'];
  if (sum > total) return [toned('bad', `${picked}: ${sum - total} too many.`), ' Drop a tile.'];
  const canFinish = legalFlips(state.tiles, roll).some((flip) => selected.every((tile) => flip.includes(tile)));
  return canFinish
    ? `${picked}, ${total - sum} to go.`
    : [toned('bad', `${picked}, and nothing makes the other ${total - sum}.`), ' Drop a tile.'];
}

function tileBindings(
  state: BoxState,
  roll: Roll,
  { at, selected }: Cursor,
  { moveCursor, play }: BoardActions<Cursor>,
): Binding[] {
  const standing = standingTiles(state.tiles);
  const addsUp = sumsAreEqual(selectTiles(state.tiles, selected), roll);

  function set(tile: number, isSelected = !selected.includes(tile), wasClicked = false): void {
    if (standing.includes(tile))
      moveCursor({
        at: tile,
        wasClicked,
        selected: standing.filter((each) => (each === tile ? isSelected : selected.includes(each))),
      });
    else
      moveCursor({
        at,
        selected,
        refusal: tile > state.rules.tiles ? `There is no tile ${tile}.` : `Tile ${tile} is already flipped.`,
      });
  }

  return [
    leftAndRight({
      at: standing.indexOf(at),
      count: standing.length,
      meaning: 'move',
      moveTo: (index) => moveCursor({ at: standing[index] ?? at, selected }),
    }),
    addsUp
      ? { keys: ['enter', 'click:die'], help: ['enter', 'flip'], run: () => play(spelled(selected)) }
      : { keys: ['enter'], help: ['enter', selected.includes(at) ? 'drop' : 'pick'], run: () => set(at) },
    { keys: ['up', 'down'], help: ['↑↓', 'pick/drop'], minor: true, run: ({ name }) => set(at, name === 'up') },
    {
      keys: [...TILE_KEYS],
      help: [tileKeys(state.rules.tiles), 'tile'],
      minor: true,
      run: ({ name }) => set(TILE_KEYS.indexOf(name) + 1),
    },
    {
      keys: ['backspace'],
      help: ['bksp', 'drop all'],
      minor: true,
      enabled: selected.length > 0,
      run: () => moveCursor({ at, selected: [] }),
    },
    { keys: [' '], run: () => set(at) },
    { keys: ['click:tile'], run: ({ index = at }) => set(index, undefined, true) },
  ];
}

export function controls(state: BoxState, cursor: Cursor, actions: BoardActions<Cursor>): Controls {
  if (state.roll) return { bindings: tileBindings(state, state.roll, cursor, actions) };
  return buttonRow(
    [
      { label: 'One die', shortcut: ['1', 'one'], press: () => actions.play('one') },
      { label: 'Two dice', shortcut: ['2', 'two'], press: () => actions.play('two') },
    ],
    cursor.at - 1,
    (focus) => actions.moveCursor({ at: focus + 1, selected: [] }),
  );
}
