import type { Canvas } from '../../../ui/paint/canvas.js';
import type { Colour } from '../../../ui/paint/palette.js';

const ENGINE = ['......:.:...', '####....#...', '#..#########', '############', '.oo..oo..oo.'];
const CAR = ['...........', '==========.', '==-=--=-==.', '==========#', '.oo....oo..'];
const PAINT: Readonly<Record<string, Colour>> = {
  '#': 'brass',
  '=': 'coral',
  '-': 'red',
  o: 'ivory',
  ':': 'ivoryShade',
};

const TRAIN = ENGINE.map((row, y) => (CAR[y] ?? '').repeat(4) + row);

/** A goods train crosses the foot of the felt, taking the score away with it. It is out of sight at 0 and at 1. */
export function drawTrain(felt: Canvas, progress: number): void {
  const { width, height, terminal } = felt;
  if (!terminal.solid) {
    const train = `${'[######]-'.repeat(4)}[_]##P`;
    felt.text(Math.round(progress * (width + train.length)) - train.length, height - 1, train, { fg: 'coral' });
    return;
  }
  const scale = Math.max(1, Math.floor(height / 9));
  const length = (TRAIN[0]?.length ?? 0) * scale;
  const [left, top] = [Math.round(progress * (width + length)) - length, 2 * height - TRAIN.length * scale];
  for (const [y, row] of TRAIN.entries()) {
    for (const [x, part] of [...row].entries()) {
      const colour = PAINT[part];
      if (colour) felt.pixels({ x: left + x * scale, y: top + y * scale, width: scale, height: scale }, colour);
    }
  }
}
