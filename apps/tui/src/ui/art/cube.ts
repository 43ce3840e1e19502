// A die in the air. Each pixel looks straight down at a turned cube, and takes the colour of the spot that it sees.

import type { Face } from '@boxcars/dice';
import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { PIPS } from './die.js';

/** A point or a direction, measured along the cube's own edges. The cube reaches 1 each way from its centre. */
type Vector = readonly [number, number, number];
type Axis = 0 | 1 | 2;

/** How a cube is turned, in radians: rolled over sideways, then tipped forward, then spun where it lies. */
export interface Pose {
  readonly roll: number;
  readonly tip: number;
  readonly spin: number;
}

export interface Cube {
  /** Its centre and the length of an edge, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly pose: Pose;
  /** Whether the face that will be on top is left blank, so that it gives no hint of the roll. */
  readonly hidesTop: boolean;
}

/** A spot on the surface of the cube, and the axis that its face lies across. */
interface Spot {
  readonly axis: Axis;
  readonly at: Vector;
}

/** The screen's three directions as the cube has them. Each is of length 1. */
interface View {
  readonly right: Vector;
  readonly down: Vector;
  readonly sight: Vector;
}

const AXES: readonly Axis[] = [0, 1, 2];

/** The last axis points up from a cube at rest. */
const FACES_BY_AXIS = [
  { positive: 3, negative: 4 },
  { positive: 2, negative: 5 },
  { positive: 1, negative: 6 },
] as const;
const TOP_FACE = 1;

const PIP_SPREAD = 0.55;
const PIP_RADIUS = 0.22;
/** From the centre to a corner, for an edge of length 1. */
const CORNER_DISTANCE = Math.sqrt(3) / 2;
/** Stands in for 0, which cannot be divided by. */
const TINY = 1e-9;

/** Turns two coordinates about the third axis. */
function rotate(first: number, second: number, angle: number): [number, number] {
  return [first * Math.cos(angle) + second * Math.sin(angle), second * Math.cos(angle) - first * Math.sin(angle)];
}

function turn([x, y, z]: Vector, { roll, tip, spin }: Pose): Vector {
  const [spunX, spunY] = rotate(x, y, spin);
  const [tippedY, tippedZ] = rotate(spunY, z, tip);
  const [rolledZ, rolledX] = rotate(tippedZ, spunX, roll);
  return [rolledX, tippedY, rolledZ];
}

function move(from: Vector, direction: Vector, distance: number): Vector {
  return [from[0] + direction[0] * distance, from[1] + direction[1] * distance, from[2] + direction[2] * distance];
}

/** Where a line of sight first meets the cube. The line is inside only while it is between all three pairs of faces. */
function findSpot(from: Vector, sight: Vector): Spot | undefined {
  let lastEntry = Number.NEGATIVE_INFINITY;
  let firstExit = Number.POSITIVE_INFINITY;
  let entryAxis: Axis = 0;
  for (const axis of AXES) {
    const speed = sight[axis] || TINY;
    const middle = -from[axis] / speed;
    const half = 1 / Math.abs(speed);
    if (middle - half > lastEntry) {
      lastEntry = middle - half;
      entryAxis = axis;
    }
    firstExit = Math.min(firstExit, middle + half);
  }
  if (lastEntry > firstExit) return undefined;
  return { axis: entryAxis, at: move(from, sight, lastEntry) };
}

function isOnPip(face: Face, { axis, at }: Spot): boolean {
  const [across = 0, down = 0] = at.toSpliced(axis, 1);
  return PIPS[face].some(
    ({ column, row }) => Math.hypot(across - PIP_SPREAD * column, down - PIP_SPREAD * row) < PIP_RADIUS,
  );
}

function chooseColour(spot: Spot, { right, down, sight }: View, hidesTop: boolean): Colour {
  const facing = sight[spot.axis];
  const { positive, negative } = FACES_BY_AXIS[spot.axis];
  const face = facing > 0 ? negative : positive;
  const isBlank = hidesTop && face === TOP_FACE;
  if (!isBlank && isOnPip(face, spot)) return face === 1 ? 'red' : 'ink';

  // The light comes mostly from above, partly from the far side of the table, and a little from the left.
  const light = 0.8 * Math.abs(facing) + Math.sign(facing) * (0.5 * down[spot.axis] + 0.2 * right[spot.axis]);
  if (light > 0.55) return 'ivory';
  return light > 0.2 ? 'ivoryShade' : 'dull';
}

export function drawCube(canvas: Canvas, { x: centreX, y: centreY, side, pose, hidesTop }: Cube): void {
  const view = { right: turn([1, 0, 0], pose), down: turn([0, 1, 0], pose), sight: turn([0, 0, -1], pose) };
  const reach = Math.ceil(side * CORNER_DISTANCE);
  const pixelSize = 2 / side;
  for (let y = Math.floor(centreY - reach); y <= centreY + reach; y++) {
    const rowCentre = move([0, 0, 0], view.down, (y + 0.5 - centreY) * pixelSize);
    for (let x = Math.floor(centreX - reach); x <= centreX + reach; x++) {
      const spot = findSpot(move(rowCentre, view.right, (x + 0.5 - centreX) * pixelSize), view.sight);
      if (!spot) continue;
      // The shadow goes one pixel lower, where the next row covers it unless this is the cube's edge.
      canvas.pixel(x, y + 1, 'feltDark');
      canvas.pixel(x, y, chooseColour(spot, view, hidesTop));
    }
  }
}
