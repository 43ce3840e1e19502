import type { ReactNode } from 'react';
import { layOut, type Report } from '../../text/report.js';
import { textOf, toned } from '../../text/rich.js';
import { drawDice } from '../art/dice.js';
import { dieSizeFor } from '../art/die.js';
import { tray } from '../art/wood.js';
import type { Canvas } from '../paint/canvas.js';
import { CanvasBox } from './canvas-box.js';
import { Lines } from './text.js';

/** A few paragraphs on felt. Those that do not fit are left out, and a tall card has dice above them. */
export function Card({
  report,
  width,
  height,
}: {
  readonly report: Report;
  readonly width: number;
  readonly height: number;
}): ReactNode {
  const margin = width >= 60 ? 5 : 3;
  const paragraphs = report.map((part) =>
    layOut([part], { width: width - 2 * margin }).map((line) => textOf(line).trimEnd()),
  );
  const arrangements = paragraphs.map((_, last) =>
    paragraphs
      .slice(0, last + 1)
      .flatMap((paragraph) => ['', ...paragraph])
      .slice(1),
  );
  const lines = arrangements.findLast((each) => each.length <= height - 2) ?? [];
  const spare = height - 2 - lines.length;
  const size = spare >= 8 ? dieSizeFor(width * 0.7, Math.floor(spare * 0.65)) : undefined;
  const top = Math.floor((spare - (size?.height ?? 0)) / (size ? 3 : 2));

  function draw(canvas: Canvas): void {
    const felt = tray(canvas, 'felt');
    if (size) drawDice(felt, { centre: felt.width >> 1, top, size }, { faces: [undefined, undefined] });
  }

  return (
    <CanvasBox
      width={width}
      height={height}
      paddingX={margin}
      paddingTop={1 + top + (size ? size.height + top : 0)}
      draw={draw}
    >
      <Lines lines={lines.map((line) => toned('on-felt', line))} />
    </CanvasBox>
  );
}
