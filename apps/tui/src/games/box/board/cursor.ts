import { type Roll, totalOf } from '@boxcars/dice';
import { type Flip, legalFlips, needsFaces, standingTiles } from '@boxcars/shut-the-box';
import type { Wording } from '../../../core/contract/game.js';
import { listOf } from '../../../text/phrases.js';
import { type Rich, toned } from '../../../text/rich.js';
import type { BoardActions } from '../../../ui/board/board.js';
import type { Binding } from '../../../ui/input/bindings.js';
import { buttonRow, type Controls } from '../../../ui/input/buttons.js';
import { leftAndRight } from '../../../ui/input/movement.js';
import { type BoxState, spelled } from '../state.js';
import { NOT_QUITE } from '../words.js';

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

export const TILE_KEYS = '1234567890-=';

export const tileKeys = (tiles: number): string => [`1-${Math.min(9, tiles)}`, ...TILE_KEYS.slice(9, tiles)].join(' ');

const flipsIn = ({ tiles, roll, rules }: BoxState): readonly Flip[] =>
  roll ? legalFlips(tiles, roll, rules.flips) : [];

export const playableTiles = (state: BoxState): Set<number> => new Set(flipsIn(state).flat());

const isLegal = (state: BoxState, selected: Flip): boolean =>
  flipsIn(state).some((flip) => spelled(flip) === spelled(selected));

export function cursorFor(state: BoxState, { hidesSums }: Wording = {}): Cursor {
  return {
    at: state.roll ? Math.min(...(hidesSums ? standingTiles(state.tiles) : playableTiles(state))) : 1,
    selected: [],
  };
}

function instruction({ rules: { flips } }: BoxState, roll: Roll, { hidesSums }: Wording): string {
  const total = hidesSums ? 'the same as the dice' : String(totalOf(roll));
  if (!needsFaces(flips)) return `Pick ${flips === 'two' ? 'one or two ' : ''}tiles that add up to ${total}.`;
  if (roll.length === 1) return `Pick the ${roll[0]}.`;
  return flips === 'jackpot'
    ? 'Pick one tile: either face, or the total.'
    : `Pick the total${roll[0] === roll[1] ? '' : ', or both faces'}.`;
}

export function selectionText(
  state: BoxState,
  roll: Roll,
  { selected, refusal, wasClicked }: Cursor,
  wording: Wording,
): Rich {
  const total = totalOf(roll);
  const sum = selected.reduce((left, right) => left + right, 0);
  const picked =
    selected.length === 1
      ? `Tile ${sum} picked`
      : wording.hidesSums || needsFaces(state.rules.flips)
        ? `${listOf(selected)} picked`
        : `${listOf(selected)} make ${sum}`;
  const toFlip = wasClicked ? ' Click the dice to flip.' : ' Press Enter to flip.';
  if (refusal) return toned(refusal === NOT_QUITE ? 'accent' : 'bad', refusal);
  if (selected.length === 0) return instruction(state, roll, wording);
  if (wording.hidesSums) return `${picked}.${toFlip}`;
  if (isLegal(state, selected)) return [toned('good', `${picked}.`), toFlip];
  if (flipsIn(state).some((flip) => selected.every((tile) => flip.includes(tile))))
    return `${picked}, ${total - sum} to go.`;
  const fault = needsFaces(state.rules.flips)
    ? `${picked}, which this roll does not allow.`
    : sum > total
      ? `${picked}: ${sum - total} too many.`
      : state.rules.flips === 'two' && selected.length > 1
        ? `${picked}, and two tiles are the most.`
        : `${picked}, and nothing makes the other ${total - sum}.`;
  return [toned('bad', fault), ' Drop a tile.'];
}

function tileBindings(
  state: BoxState,
  { at, selected }: Cursor,
  { moveCursor, play, wording }: BoardActions<Cursor>,
): Binding[] {
  const standing = standingTiles(state.tiles);
  // With the adding left to the player, Enter must not give away whether the sum is right.
  const offersFlip = wording?.hidesSums ? selected.length > 0 : isLegal(state, selected);
  const flip = (): void =>
    isLegal(state, selected) ? play(spelled(selected)) : moveCursor({ at, selected, refusal: NOT_QUITE });

  function set(tile: number, isSelected = !selected.includes(tile), wasClicked = false): void {
    if (standing.includes(tile))
      moveCursor({
        at: tile,
        wasClicked,
        // Where a flip is one tile, picking one drops the last.
        selected: standing.filter((each) =>
          each === tile ? isSelected : selected.includes(each) && !(isSelected && state.rules.flips === 'jackpot'),
        ),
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
    offersFlip
      ? { keys: ['enter', 'click:die'], help: ['enter', 'flip'], run: flip }
      : { keys: ['enter'], help: ['enter', selected.includes(at) ? 'drop' : 'pick'], run: () => set(at) },
    {
      keys: ['up', 'down'],
      help: ['↑↓', 'pick/drop'],
      minor: !wording?.hidesSums,
      run: ({ name }) => set(at, name === 'up'),
    },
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
  if (state.roll) return { bindings: tileBindings(state, cursor, actions) };
  return buttonRow(
    [
      { label: 'One die', shortcut: ['1', 'one'], press: () => actions.play('one') },
      { label: 'Two dice', shortcut: ['2', 'two'], press: () => actions.play('two') },
    ],
    cursor.at - 1,
    (focus) => actions.moveCursor({ at: focus + 1, selected: [] }),
  );
}
