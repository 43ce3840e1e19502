import { FACES, type Face } from '@boxcars/dice';
import type { Canvas } from '../paint/canvas.js';
import type { Rect } from '../paint/grid.js';
import { drawCube, FINE_SIDE } from './cube.js';
import { type DieSize, drawDie } from './die.js';
import { scatter } from './scatter.js';

export interface Throw {
  /** From 0 to 1. */
  readonly progress: number;
  /** Any number. It shapes the throw, and has nothing to do with the faces. */
  readonly style: number;
}

/** Dice on the felt. A face that is undefined is not thrown, or not typed in, yet. */
export interface DiceView {
  readonly faces: readonly (Face | undefined)[];
  /** Present while they are in the air, when their faces are not looked at. */
  readonly thrown?: Throw;
  /** For real dice, which must show no face that was not typed. */
  readonly areTyped?: boolean;
}

/** Where dice come to rest. */
export interface DicePlace {
  readonly centre: number;
  readonly top: number;
  readonly size: DieSize;
}

const QUARTER_TURN = Math.PI / 2;

function drawInFlight(
  felt: Canvas,
  { x, y, width, height }: Rect,
  behind: number,
  index: number,
  { progress, style }: Throw,
): void {
  const chance = (what: number): number => scatter(style, index * 10 + what);
  const toGo = (1 - progress) ** (2 + 0.3 * scatter(style, 99));
  // In from the left edge, off the far rail, and back. The first die turns where it meets the second.
  const [start, rail] = [-width - behind - 2 * chance(0), Math.max(x, felt.width - width - behind)];
  const left = toGo * (2 * rail - start - x);
  const across = left > rail - x ? 2 * rail - x - left : x + left;
  const sway = Math.sin(chance(1) * 7 + toGo * (6 + 6 * chance(2))) * Math.min(1, 3 * toGo);
  const drift = sway * Math.max(0.5, sway < 0 ? y : felt.height - height - y);
  // It goes on rolling after it has nearly stopped sliding, and the last quarter turn brings up the face that counts.
  const turns = (1 - progress) * (2.5 + toGo * (4 + 3 * chance(3)));
  if (felt.terminal.solid) {
    const wobble = width < FINE_SIDE ? 0 : Math.min(1, 1.5 * (1 - progress));
    const pose = {
      roll: turns * QUARTER_TURN,
      tip: wobble * Math.sin(chance(4) * 7 + toGo * 5),
      spin: (chance(5) < 0.5 ? -1 : 1) * (1 - progress) ** 1.5 * (2 + 3 * chance(6)),
    };
    const side = Math.min(width, Math.max(6, 2 * height - 2)) * (1 - 0.15 * Math.min(1, 6 * (1 - progress)));
    drawCube(felt, { x: across + width / 2, y: 2 * (y + drift) + height, side, pose, hidesTop: turns < 1 });
    return;
  }
  const edge = Math.floor(turns * 2) % 2;
  drawDie(
    felt.part(Math.round(across) + edge, y + Math.round(drift), width - 2 * edge, height),
    FACES[Math.floor(chance(7 + Math.floor(turns * 2)) * 6)],
  );
}

function drawWaiting(felt: Canvas, { x, y, width, height }: Rect, index: number): void {
  if (felt.terminal.solid && height >= 7) {
    const pose = index === 0 ? { roll: -0.7, tip: -0.55, spin: 0.1 } : { roll: 3.8, tip: -0.6, spin: -0.15 };
    drawCube(felt, { x: x + width / 2, y: 2 * y + height, side: width * 0.7, pose });
  } else drawDie(felt.part(x, y, width, height), index === 0 ? 5 : 3, false);
}

/** Draws the dice on the whole of the felt, since a throw crosses all of it. */
export function drawDice(felt: Canvas, { centre, top, size }: DicePlace, { faces, thrown, areTyped }: DiceView): void {
  const { width, height, gap } = size;
  const left = centre - ((faces.length * (width + gap) - gap) >> 1);
  for (const [index, face] of faces.entries()) {
    const place = { x: left + index * (width + gap), y: top, width, height };
    const die = felt.part(place.x, top, width, height);
    die.clickable({ name: 'click:die', index });
    if (thrown) drawInFlight(felt, place, (faces.length - 1 - index) * Math.ceil(width * 1.2), index, thrown);
    else if (areTyped || faces.some(Boolean)) drawDie(die, face, face !== undefined);
    else drawWaiting(felt, place, index);
  }
}
