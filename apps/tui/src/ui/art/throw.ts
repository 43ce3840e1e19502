// The path of a die across the felt. The numbers here were chosen by eye, to make a throw look natural.

import { FACES } from '@boxcars/dice';
import type { Canvas } from '../paint/canvas.js';
import type { Rect } from '../paint/grid.js';
import { drawCube } from './cube.js';
import { drawDie } from './die.js';
import { scatter } from './scatter.js';

export interface Throw {
  /** From 0 to 1. */
  readonly progress: number;
  /** Any number. It shapes the throw, and has nothing to do with the faces. */
  readonly style: number;
}

/** One of the dice of a throw. */
export interface FlyingDie {
  /** Where it will come to rest. */
  readonly place: Rect;
  readonly index: number;
  /** How many dice fly ahead of it. */
  readonly ahead: number;
}

/** A die at one moment of its throw. */
interface Flight {
  readonly x: number;
  readonly y: number;
  /** The share of its path that is still ahead. It falls quickly at first, and then slowly. */
  readonly toGo: number;
  /** The quarter turns that it has still to make. The last brings up the face that counts. */
  readonly turns: number;
}

/** The things that vary from throw to throw. Each has a scattered number of its own. */
const VARIED = { start: 0, swayStart: 1, swaySpeed: 2, turns: 3, tip: 4, spinWay: 5, spin: 6, face: 7 };
const VARIED_FOR_EACH_DIE = 10;
const BRAKING = 99;

/** A tilted cube with fewer pixels to an edge is a smear, so a smaller die stays flat as it tumbles. */
const SMALLEST_CUBE = 16;
const QUARTER_TURN = Math.PI / 2;
const FULL_TURN = 2 * Math.PI;

/** A number from 0 to 1 that stays the same all through one die's throw. */
function vary({ style }: Throw, { index }: FlyingDie, what: number): number {
  return scatter(style, index * VARIED_FOR_EACH_DIE + what);
}

/** The die comes in from the left edge, bounces off the far rail or the die ahead of it, and slides back. */
function trace(felt: Canvas, die: FlyingDie, thrown: Throw): Flight {
  const { x, y, width, height } = die.place;
  const timeLeft = 1 - thrown.progress;
  const toGo = timeLeft ** (2 + 0.3 * scatter(thrown.style, BRAKING));

  const roomForOthers = die.ahead * Math.ceil(width * 1.2);
  const start = -width - roomForOthers - 2 * vary(thrown, die, VARIED.start);
  const bounce = Math.max(x, felt.width - width - roomForOthers);
  const wayOut = bounce - start;
  const wayBack = bounce - x;
  const wayLeft = toGo * (wayOut + wayBack);
  const hasBounced = wayLeft <= wayBack;

  const swaySpeed = FULL_TURN * (1 + vary(thrown, die, VARIED.swaySpeed));
  const swayAngle = FULL_TURN * vary(thrown, die, VARIED.swayStart) + toGo * swaySpeed;
  const sway = Math.sin(swayAngle) * Math.min(1, 3 * toGo);
  const roomToSway = sway < 0 ? y : felt.height - height - y;

  return {
    x: hasBounced ? x + wayLeft : bounce - (wayLeft - wayBack),
    y: y + sway * Math.max(0.5, roomToSway),
    toGo,
    // It goes on rolling after it has nearly stopped sliding.
    turns: timeLeft * (2.5 + toGo * (4 + 3 * vary(thrown, die, VARIED.turns))),
  };
}

function drawTilted(felt: Canvas, die: FlyingDie, thrown: Throw, { x, y, toGo, turns }: Flight): void {
  const { width, height } = die.place;
  const timeLeft = 1 - thrown.progress;
  const wobble = Math.min(1, 1.5 * timeLeft);
  const spinWay = vary(thrown, die, VARIED.spinWay) < 0.5 ? -1 : 1;
  const pose = {
    roll: turns * QUARTER_TURN,
    tip: wobble * Math.sin(FULL_TURN * vary(thrown, die, VARIED.tip) + toGo * 5),
    spin: spinWay * timeLeft ** 1.5 * (2 + 3 * vary(thrown, die, VARIED.spin)),
  };
  // A tilted cube looks larger than a flat one, so it is a little smaller until it settles.
  const side = width * (1 - 0.15 * Math.min(1, 6 * timeLeft));
  drawCube(felt, { x: x + width / 2, y: 2 * y + height, side, pose, hidesTop: turns < 1 });
}

/** The die shows one chance face after another, and narrows as it goes over each edge. */
function drawFlat(felt: Canvas, die: FlyingDie, thrown: Throw, { x, y, turns }: Flight): void {
  const { width, height } = die.place;
  const step = Math.floor(turns * 2);
  const narrowing = step % 2;
  const face = FACES[Math.floor(vary(thrown, die, VARIED.face + step) * FACES.length)];
  drawDie(felt.part(Math.round(x) + narrowing, Math.round(y), width - 2 * narrowing, height), face);
}

export function drawFlyingDie(felt: Canvas, die: FlyingDie, thrown: Throw): void {
  const flight = trace(felt, die, thrown);
  if (felt.terminal.solid && die.place.width >= SMALLEST_CUBE) drawTilted(felt, die, thrown, flight);
  else drawFlat(felt, die, thrown, flight);
}
