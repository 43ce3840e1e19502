import type { Face } from '@boxcars/dice';
import type { Canvas } from '../paint/canvas.js';
import { type DieSize, drawDie } from './die.js';
import { drawFlyingDie, type Throw } from './throw.js';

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

/** What dice show, dimly, while they wait to be thrown. */
const WAITING_FACES: readonly Face[] = [5, 3];

/** Draws the dice on the whole of the felt, since a throw crosses all of it. */
export function drawDice(felt: Canvas, { centre, top, size }: DicePlace, { faces, thrown, areTyped }: DiceView): void {
  const { width, height, gap } = size;
  const wholeWidth = faces.length * (width + gap) - gap;
  const left = centre - Math.floor(wholeWidth / 2);
  const areWaiting = !areTyped && faces.every((face) => face === undefined);
  for (const [index, face] of faces.entries()) {
    const place = { x: left + index * (width + gap), y: top, width, height };
    const die = felt.part(place.x, place.y, width, height);
    die.clickable({ name: 'click:die', index });
    if (thrown) drawFlyingDie(felt, { place, index, ahead: faces.length - 1 - index }, thrown);
    else if (areWaiting) drawDie(die, WAITING_FACES[index], false);
    else drawDie(die, face, face !== undefined);
  }
}
