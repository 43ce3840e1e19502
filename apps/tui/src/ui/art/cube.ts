import type { Face } from '@boxcars/dice';
import type { Canvas } from '../paint/canvas.js';
import { PIPS } from './die.js';

type Vector = readonly [number, number, number];

/** How a cube is turned, in radians: rolled over sideways, then tipped forward, then spun where it lies. */
export interface Pose {
  readonly roll: number;
  readonly tip: number;
  readonly spin: number;
}

/** By axis, the faces on its positive and negative sides. The last axis points up from a cube at rest. */
const FACES_ON: readonly (readonly [Face, Face])[] = [
  [3, 4],
  [2, 5],
  [1, 6],
];

function turned([x, y, z]: Vector, { roll, tip, spin }: Pose): Vector {
  const turn = (first: number, second: number, angle: number): [number, number] => [
    first * Math.cos(angle) + second * Math.sin(angle),
    second * Math.cos(angle) - first * Math.sin(angle),
  ];
  const [spunX, spunY] = turn(x, y, spin);
  const [tippedY, tippedZ] = turn(spunY, z, tip);
  const [rolledZ, rolledX] = turn(tippedZ, spunX, roll);
  return [rolledX, tippedY, rolledZ];
}

/** Where a line of sight first meets the cube, which reaches 1 each way from its centre. */
function strike(from: readonly number[], sight: Vector): { readonly axis: number; readonly at: number[] } | undefined {
  let [near, far, axis] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY, 0];
  for (const [index, step] of sight.entries()) {
    const [middle, half] = [-(from[index] ?? 0) / (step || 1e-9), 1 / Math.abs(step || 1e-9)];
    if (middle - half > near) [near, axis] = [middle - half, index];
    far = Math.min(far, middle + half);
  }
  return near <= far ? { axis, at: sight.map((step, index) => (from[index] ?? 0) + near * step) } : undefined;
}

function isOnPip(face: Face, [u = 0, v = 0]: readonly number[], radius: number): boolean {
  return PIPS[face].some(
    (place) => Math.hypot(u - 0.55 * ((place % 3) - 1), v - 0.55 * (Math.floor(place / 3) - 1)) < radius,
  );
}

/** A cube with fewer pixels to an edge is a blur unless it is kept simple. */
export const FINE_SIDE = 12;

export interface Cube {
  /** Its centre and the length of an edge, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly pose: Pose;
  /** Whether the face that is up at rest is a blur. */
  readonly hidesTop?: boolean;
}

/** A die in the round, seen from straight above, with its shadow. */
export function drawCube(canvas: Canvas, { x: centreX, y: centreY, side, pose, hidesTop }: Cube): void {
  const [right, down, sight] = [
    turned([2 / side, 0, 0], pose),
    turned([0, 2 / side, 0], pose),
    turned([0, 0, -1], pose),
  ];
  const reach = Math.ceil(side * 0.87);
  for (let y = Math.floor(centreY - reach); y <= centreY + reach; y++) {
    for (let x = Math.floor(centreX - reach); x <= centreX + reach; x++) {
      const from = right.map((step, axis) => step * (x + 0.5 - centreX) + (down[axis] ?? 0) * (y + 0.5 - centreY));
      const hit = strike(from, sight);
      if (!hit) continue;
      const facing = sight[hit.axis] ?? 0;
      const face = FACES_ON[hit.axis]?.[Number(facing > 0)] ?? 1;
      const showsPips = !(hidesTop && face === 1) && (side >= FINE_SIDE || Math.abs(facing) > 0.72);
      const isPip = showsPips && isOnPip(face, hit.at.toSpliced(hit.axis, 1), Math.max(0.22, 1.45 / side));
      // The light comes from above and from the far side of the table.
      const light =
        Math.abs(facing) * 0.8 +
        Math.sign(facing) * side * (0.25 * (down[hit.axis] ?? 0) + 0.1 * (right[hit.axis] ?? 0));
      canvas.pixel(x, y + 1, 'feltDark');
      canvas.pixel(
        x,
        y,
        isPip
          ? face === 1
            ? 'red'
            : 'ink'
          : light > 0.55
            ? 'ivory'
            : light > 0.2 || side < FINE_SIDE
              ? 'ivoryShade'
              : 'dull',
      );
    }
  }
}
