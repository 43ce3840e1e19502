import { centreIn } from '../../../ui/art/centre.js';
import { drawLarge, fitWord, pixelsPerRow } from '../../../ui/art/lettering.js';
import { measureBitmap } from '../../../ui/art/numerals.js';
import { drawSparks } from '../../../ui/art/sparks.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { drawOutline } from '../../../ui/paint/outline.js';

const WORD = 'SHUT';
/** The shares of the lid that the word may take. */
const WORD_SHARE = { across: 0.7, down: 0.5 };

// As shares of the whole animation.
const SLAMS_AT = 0.3;
const BOUNCE_TIME = 0.12;
/** As a share of the opening. */
const BOUNCE_HEIGHT = 0.12;
const BURSTS = 3;
/** In pixels. */
const NARROWEST_PLANK = 6;

/** How much of the opening the lid covers: it falls, and bounces once. */
function measureCover(progress: number): number {
  if (progress < SLAMS_AT) return (progress / SLAMS_AT) ** 2;
  const bounce = (progress - SLAMS_AT) / BOUNCE_TIME;
  return bounce < 1 ? 1 - BOUNCE_HEIGHT * Math.sin(bounce * Math.PI) : 1;
}

function drawPlanks(lid: Canvas): void {
  const { width, height } = lid;
  if (!lid.terminal.solid) {
    lid.fill();
    drawOutline(lid, { fg: 'wood' });
    return;
  }
  lid.fill('wood');
  const plank = Math.max(NARROWEST_PLANK, Math.floor(height / 2));
  for (let y = 0; y < 2 * height; y += plank) lid.pixels({ x: 0, y, width, height: plank - 1 }, 'woodLight');
}

/** A slanting band of light, which crosses the plate as `progress` goes from 0 to 1. */
function drawShine(plate: Canvas, progress: number, thickness: number): void {
  const start = Math.round(progress * (plate.width + 3 * plate.height)) - thickness;
  for (let y = 0; y < 2 * plate.height; y++) plate.pixels({ x: start - y, y, width: thickness, height: 1 }, 'ivory');
}

function drawPlate(lid: Canvas, cheering: number): void {
  const { solid } = lid.terminal;
  const roomAcross = Math.floor(lid.width * WORD_SHARE.across);
  const roomDown = Math.max(3, Math.floor(lid.height * WORD_SHARE.down));
  const word = fitWord(lid.part(0, 0, roomAcross, roomDown), WORD);
  const wordRows = word ? Math.ceil(word.length / pixelsPerRow(lid)) : 1;
  const wordWidth = word ? measureBitmap(word) : WORD.length;
  const width = wordWidth + 2 * (wordRows + 1);
  const height = wordRows + 2;

  const plate = lid.part(centreIn(lid.width, width), centreIn(lid.height, height), width, height);
  plate.fill(solid ? 'gold' : undefined);
  if (solid) {
    if (cheering > 0 && cheering < 1) drawShine(plate, cheering, wordRows);
    plate.pixels({ x: 0, y: 2 * height - 1, width, height: 1 }, 'goldShade');
  }
  drawLarge(plate, WORD, word, solid ? 'ink' : 'gold');
}

/** The lid slams, the light runs across its brass plate, and sparks fly. `progress` is from 0 to 1. */
export function drawLid(opening: Canvas, progress: number): void {
  const { width, height } = opening;
  const lid = opening.part(0, Math.round((measureCover(progress) - 1) * height), width, height);
  const cheering = Math.max(0, (progress - SLAMS_AT) / (1 - SLAMS_AT));
  drawPlanks(lid);
  drawSparks(opening, { x: width / 2, y: height / 2 }, cheering, BURSTS);
  drawPlate(lid, cheering);
}
