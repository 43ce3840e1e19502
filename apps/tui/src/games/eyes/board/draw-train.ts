import { pixelsPerRow } from '../../../ui/art/lettering.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Colour } from '../../../ui/paint/palette.js';

// Rows of pixels, top first. Each sign is a colour in `PAINT`, and a dot is nothing.
const ENGINE = ['......:.:...', '####....#...', '#..#########', '############', '.oo..oo..oo.'];
const CAR = ['...........', '==========.', '==-=--=-==.', '==========#', '.oo....oo..'];
const PAINT: Readonly<Record<string, Colour>> = {
  '#': 'brass',
  '=': 'coral',
  '-': 'red',
  o: 'ivory',
  ':': 'ivoryShade',
};

const CARS = 4;
const TRAIN = ENGINE.map((row, y) => (CAR[y] ?? '').repeat(CARS) + row);
const TEXT_TRAIN = `${'[######]-'.repeat(CARS)}[_]##P`;
/** The train grows by its own size for each so many rows of felt. */
const ROWS_FOR_EACH_SIZE = 9;

/** The column of the train's tail. The train is out of sight at a progress of 0, and again at 1. */
function placeTail(felt: Canvas, length: number, progress: number): number {
  return Math.round(progress * (felt.width + length)) - length;
}

/** A goods train crosses the foot of the felt, taking the score away with it. */
export function drawTrain(felt: Canvas, progress: number): void {
  if (!felt.terminal.solid) {
    felt.text(placeTail(felt, TEXT_TRAIN.length, progress), felt.height - 1, TEXT_TRAIN, { fg: 'coral' });
    return;
  }
  const scale = Math.max(1, Math.floor(felt.height / ROWS_FOR_EACH_SIZE));
  const left = placeTail(felt, (TRAIN[0]?.length ?? 0) * scale, progress);
  const top = pixelsPerRow(felt) * felt.height - TRAIN.length * scale;
  for (const [y, row] of TRAIN.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const colour = PAINT[sign];
      if (colour) felt.pixels({ x: left + x * scale, y: top + y * scale, width: scale, height: scale }, colour);
    }
  }
}
