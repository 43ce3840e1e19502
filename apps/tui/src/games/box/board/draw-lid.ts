import { drawLarge, pixelsPerRow, wordFor } from '../../../ui/art/lettering.js';
import { drawSparks } from '../../../ui/art/sparks.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { outline } from '../../../ui/paint/outline.js';

const SLAMS_AT = 0.3;

/** How much of the opening the lid covers: it falls, and bounces once. */
function covered(progress: number): number {
  const bounce = (progress - SLAMS_AT) / 0.12;
  return progress < SLAMS_AT ? (progress / SLAMS_AT) ** 2 : bounce < 1 ? 1 - 0.12 * Math.sin(bounce * Math.PI) : 1;
}

function drawPlate(lid: Canvas, shine: number): void {
  const { solid } = lid.terminal;
  const word = wordFor(lid.part(0, 0, Math.floor(lid.width * 0.7), Math.max(3, Math.floor(lid.height * 0.5))), 'SHUT');
  const rows = word ? Math.ceil(word.length / pixelsPerRow(lid)) : 1;
  const [width, height] = [(word?.[0]?.length ?? 4) + 2 * rows + 2, rows + 2];
  const plate = lid.part((lid.width - width) >> 1, (lid.height - height) >> 1, width, height);
  plate.fill(solid ? 'gold' : undefined);
  if (solid) {
    for (let y = 0; y < 2 * height && shine > 0; y++)
      plate.pixels({ x: Math.round(shine * (width + 3 * height)) - y - rows, y, width: rows, height: 1 }, 'ivory');
    plate.pixels({ x: 0, y: 2 * height - 1, width, height: 1 }, 'goldShade');
  }
  drawLarge(plate, 'SHUT', word, solid ? 'ink' : 'gold');
}

/** The lid slams, the light runs across its brass plate, and sparks fly. `progress` is from 0 to 1. */
export function drawLid(opening: Canvas, progress: number): void {
  const { width, height, terminal } = opening;
  const lid = opening.part(0, Math.round((covered(progress) - 1) * height), width, height);
  const cheering = Math.max(0, (progress - SLAMS_AT) / (1 - SLAMS_AT));
  lid.fill(terminal.solid ? 'wood' : undefined);
  if (terminal.solid) {
    const plank = Math.max(6, height >> 1);
    for (let y = 0; y < 2 * height; y += plank) lid.pixels({ x: 0, y, width, height: plank - 1 }, 'woodLight');
  } else outline(lid, { fg: 'wood' });
  drawSparks(opening, { x: width / 2, y: height / 2 }, cheering, 3);
  drawPlate(lid, cheering < 1 ? cheering : 0);
}
