import type { ReactNode } from 'react';
import { keepWholeParagraphs } from '../../text/fitting.js';
import { layOut, type Report } from '../../text/report.js';
import { toned, toPlainLine } from '../../text/rich.js';
import { drawDice } from '../art/dice.js';
import { fitDice } from '../art/die.js';
import { drawTray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';
import { CanvasBox } from './canvas-box.js';
import { Lines } from './text.js';

interface CardProps {
  readonly report: Report;
  readonly width: number;
  readonly height: number;
}

const FRAME_ROWS = 2;
const WIDE_MARGINS_FROM = 60;
/** A card with this many spare rows has dice, which take these shares of its width and of those rows. */
const DICE = { fromRows: 8, shareAcross: 0.7, shareDown: 0.65, faces: [5, 3] } as const;

/** A few paragraphs on felt. Those that do not fit are left out, and a tall card has dice above them. */
export function Card({ report, width, height }: CardProps): ReactNode {
  const margin = width >= WIDE_MARGINS_FROM ? 5 : 3;
  const rows = height - FRAME_ROWS;
  const paragraphs = report.map((part) => layOut([part], { width: width - 2 * margin }).map(toPlainLine));
  const lines = keepWholeParagraphs(paragraphs, rows, ['']);
  const spare = rows - lines.length;
  const dice =
    spare >= DICE.fromRows ? fitDice(width * DICE.shareAcross, Math.floor(spare * DICE.shareDown)) : undefined;
  // The spare rows are shared evenly: above, between and below.
  const gap = dice ? Math.floor((spare - dice.height) / 3) : Math.floor(spare / 2);
  const textTop = dice ? gap + dice.height + gap : gap;

  function draw(canvas: Canvas): void {
    const felt = drawTray(canvas, 'felt');
    if (dice) drawDice(felt, { centre: Math.floor(felt.width / 2), top: gap, size: dice }, { faces: DICE.faces });
  }

  return (
    <CanvasBox width={width} height={height} paddingX={margin} paddingTop={1 + textTop} draw={draw}>
      <Lines lines={lines.map((line) => toned('on-felt', line))} />
    </CanvasBox>
  );
}
