import { centreIn } from '../art/centre.js';
import { drawDice } from '../art/dice.js';
import { fitDice, pairWidth } from '../art/die.js';
import { drawLarge, fitWord } from '../art/lettering.js';
import { measureBitmap } from '../art/numerals.js';
import { drawSides, drawTray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';

const NAME = 'BOXCARS';
const SPACED_NAME = [...NAME].join(' ');
/** The roll that the app is named after. */
const BOX_CARS = { faces: [6, 6] } as const;

const FRAME_FROM_ROWS = 7;
const DICE_BELOW_FROM_ROWS = 14;
/** In pixels. Smaller letters would be blurred by a shadow. */
const SHADOW_FROM_HEIGHT = 7;
/** The shares of a tall banner that its dice take. */
const DICE_SHARE = { across: 0.6, down: 0.4 };
/** On a low banner: the columns that the name would like, the fewest that it needs, and the dice's rows and gap. */
const LOW = { nameWants: 50, nameNeeds: 37, mostDiceRows: 7, gap: 4 };

function drawName(canvas: Canvas): void {
  const bitmap = fitWord(canvas, NAME);
  const hasShadow = bitmap && canvas.terminal.solid && bitmap.length >= SHADOW_FROM_HEIGHT;
  if (hasShadow) drawLarge(canvas, NAME, bitmap, 'feltDark', 1);
  drawLarge(canvas, SPACED_NAME, bitmap, 'gold');
}

function drawDiceBelow(felt: Canvas): void {
  const { width, height } = felt;
  const size = fitDice(width * DICE_SHARE.across, Math.floor(height * DICE_SHARE.down));
  const margin = Math.floor(height / 12);
  drawName(felt.part(3, margin, width - 6, height - size.height - 3 * margin));
  drawDice(felt, { centre: Math.floor(width / 2), top: height - size.height - margin, size }, BOX_CARS);
}

function drawDiceBeside(felt: Canvas): void {
  const { width, height } = felt;
  const size = fitDice(width - LOW.nameWants, Math.min(height, LOW.mostDiceRows));
  const hasDice = width - pairWidth(size) >= LOW.nameNeeds;
  const diceWidth = hasDice ? LOW.gap + pairWidth(size) : 0;
  const margins = hasDice ? 4 : 2;
  const bitmap = fitWord(felt.part(0, 0, width - diceWidth - margins), NAME);
  const nameWidth = bitmap ? measureBitmap(bitmap) : SPACED_NAME.length;
  const left = centreIn(width, nameWidth + diceWidth);
  drawName(felt.part(left, 0, nameWidth));
  if (!hasDice) return;
  const centre = left + nameWidth + LOW.gap + Math.floor(pairWidth(size) / 2);
  drawDice(felt, { centre, top: centreIn(height, size.height), size }, BOX_CARS);
}

/** The name and a pair of sixes: beside it on a low banner, and under it on a tall one. */
export function drawBanner(canvas: Canvas): void {
  const felt = canvas.height >= FRAME_FROM_ROWS ? drawTray(canvas, 'felt') : drawSides(canvas, 'felt');
  if (felt.height >= DICE_BELOW_FROM_ROWS) drawDiceBelow(felt);
  else drawDiceBeside(felt);
}
