import { type Roll, totalOf } from '@boxcars/dice';
import { type BoxResult, createTiles, type Happening, scoreOf, standingTiles } from '@boxcars/shut-the-box';
import type { DiceView } from '../../../ui/art/dice.js';
import type { Scene } from '../../../ui/board/board.js';
import { type BoxState, type BoxStep, moveFrom } from '../state.js';
import { type Cursor, playableTiles } from './cursor.js';

export type BoxScene = Scene<BoxState, Happening, Cursor>;

export interface TileView {
  readonly value: number;
  /** A quiet tile can be part of no flip for this roll. */
  readonly pose: 'standing' | 'quiet' | 'lifted' | 'flat';
  /** From 0 to 1 as a flat tile falls. */
  readonly fallen: number;
  readonly hasCursor: boolean;
}

/** What is in the box at one moment. */
export interface BoxView {
  readonly tiles: readonly TileView[];
  readonly standing: readonly number[];
  readonly dice: DiceView;
  readonly total: number | undefined;
  /** From 0 to 1 as the lid comes down. */
  readonly lid: number;
  /** What the standing tiles would score. */
  readonly score: number | undefined;
}

export const FALL_MS = 320;
export const SHUTTING_MS = 1900;

/** A finished box stays in view until the dice of the next are on their way. */
export function finishedBox({ state, happened, incoming }: BoxScene): BoxResult | undefined {
  return state.phase === 'over' || (happened.some(({ type }) => type === 'turn-ended') && !incoming)
    ? state.results.at(-1)
    : undefined;
}

export function justFlipped({ happened: [first] }: BoxStep): readonly number[] {
  return first?.type === 'chose' && typeof first.move !== 'string' ? first.move : [];
}

function diceOf({ state, incoming, cursor, wantsFaces }: BoxScene, roll: Roll | null): DiceView {
  return incoming ?? { faces: roll ?? new Array(state.dice ?? cursor?.at ?? 2).fill(undefined), areTyped: wantsFaces };
}

export function viewOf(scene: BoxScene): BoxView {
  const { state, cursor, intent, motion = 1 } = scene;
  const finished = finishedBox(scene);
  const standing = finished?.standing ?? standingTiles(state.tiles);
  const roll = finished?.roll ?? state.roll;
  const hidesSums = scene.wording?.hidesSums && !finished;
  const isShut = standing.length === 0;
  const playable = playableTiles(state);
  const intended = intent === undefined ? [] : moveFrom(intent);
  const selected = cursor?.selected ?? (typeof intended === 'string' ? [] : intended);
  const fall = isShut ? Math.min(1, (motion * SHUTTING_MS) / FALL_MS) : motion;

  const tiles = state.tiles.map(({ value }): TileView => {
    const isQuiet = !finished && !hidesSums && roll !== null && !playable.has(value);
    const pose = !standing.includes(value)
      ? 'flat'
      : selected.includes(value)
        ? 'lifted'
        : isQuiet
          ? 'quiet'
          : 'standing';
    return {
      value,
      pose,
      fallen: justFlipped(scene).includes(value) ? fall : 1,
      hasCursor: roll !== null && cursor?.at === value,
    };
  });
  const lid = isShut ? Math.max(0, (motion * SHUTTING_MS - FALL_MS) / (SHUTTING_MS - FALL_MS)) : 0;
  return {
    tiles,
    standing,
    dice: diceOf(scene, roll),
    total: roll && !hidesSums ? totalOf(roll) : undefined,
    lid,
    score: hidesSums ? undefined : scoreOf(createTiles(state.rules.tiles, standing), state.rules.scoring),
  };
}
