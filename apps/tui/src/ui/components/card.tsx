import type { ReactNode } from 'react';
import { layOut, type Report } from '../../text/report.js';
import { textOf, toned } from '../../text/rich.js';
import { tray } from '../art/wood.js';
import { CanvasBox } from './canvas-box.js';
import { Lines } from './text.js';

/** A few paragraphs on felt, in at most this many rows. Those that do not fit are left out. */
export function Card({
  report,
  width,
  rows,
}: {
  readonly report: Report;
  readonly width: number;
  readonly rows: number;
}): ReactNode {
  const paragraphs = report.map((part) => layOut([part], { width: width - 6 }).map(textOf));
  const arrangements = paragraphs.map((_, dropped) =>
    paragraphs.slice(0, paragraphs.length - dropped).flatMap((paragraph) => ['', ...paragraph]),
  );
  const fitting = arrangements.find((each) => each.length <= rows - 1) ?? [];
  const lines = fitting.length <= rows - 3 ? [...fitting, ''] : fitting.slice(1);
  return (
    <CanvasBox
      width={width}
      height={lines.length + 2}
      paddingX={3}
      paddingY={1}
      flexDirection="column"
      draw={(canvas) => tray(canvas, 'felt')}
    >
      <Lines lines={lines.map((line) => toned('on-felt', line.trimEnd()))} />
    </CanvasBox>
  );
}
