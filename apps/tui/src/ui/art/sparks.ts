// Fireworks. The numbers here were chosen by eye.

import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';
import { scatter } from './scatter.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Burst {
  readonly index: number;
  /** In cells. */
  readonly centre: Point;
  /** How many columns its fastest sparks fly. */
  readonly reach: number;
  /** From 0 to 1. */
  readonly age: number;
}

const COLOURS_BY_AGE: readonly Colour[] = ['ivory', 'gold', 'gold', 'coral', 'goldShade'];
/** How long after one burst the next goes off, as a share of a burst's life. */
const DELAY = 0.3;
const SPARKS_TO_A_COLUMN = 2.5;
/** The things that vary from spark to spark. Each has a scattered number of its own. */
const VARIED = { life: 1, angle: 20, speed: 40 };

function drawSpark(canvas: Canvas, spark: number, { index, centre, reach, age }: Burst): void {
  const lifetime = 0.6 + 0.4 * scatter(spark, index + VARIED.life);
  const spent = age / lifetime;
  if (spent >= 1) return;

  const angle = 2 * Math.PI * scatter(spark, index + VARIED.angle);
  const range = reach * (0.35 + 0.65 * scatter(spark, index + VARIED.speed));
  const flown = range * (1 - (1 - age) ** 3);
  const fallen = age ** 2 * canvas.height * 0.6;
  const x = Math.round(centre.x + Math.cos(angle) * flown);
  const halfRow = Math.round(2 * centre.y + Math.sin(angle) * flown * 0.7 + fallen);

  const colour = COLOURS_BY_AGE[Math.floor(spent * COLOURS_BY_AGE.length)] ?? 'gold';
  if (canvas.terminal.solid) canvas.pixel(x, halfRow, colour);
  else canvas.text(x, Math.floor(halfRow / 2), spent < 0.6 ? '*' : '.', { fg: colour, bold: true });
}

/** The first burst is at the centre, and the later ones are to its left and right in turn. */
function placeBurst(canvas: Canvas, from: Point, index: number): Point {
  if (index === 0) return from;
  const distance = canvas.width * (0.2 + 0.15 * scatter(index, 0));
  return { x: index % 2 === 0 ? from.x + distance : from.x - distance, y: from.y };
}

/** Bursts of sparks that fly out from a cell, fall and fade. Nothing is left of them at a progress of 1. */
export function drawSparks(canvas: Canvas, from: Point, progress: number, bursts: number): void {
  const reach = Math.max(canvas.height * 1.2, canvas.width / (bursts + 1));
  const time = progress * (1 + DELAY * (bursts - 1));
  for (let index = 0; index < bursts; index++) {
    const burst = { index, centre: placeBurst(canvas, from, index), reach, age: time - DELAY * index };
    if (burst.age <= 0) continue;
    for (let spark = 0; spark < reach * SPARKS_TO_A_COLUMN; spark++) drawSpark(canvas, spark, burst);
  }
}
