import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { useLayout } from '../context.js';
import type { Key } from '../input/keys.js';
import type { Canvas } from '../paint/canvas.js';
import { drawOutline } from '../paint/outline.js';
import { type Style, TONES } from '../paint/palette.js';
import { CanvasBox } from './canvas-box.js';

interface PlateProps extends BoxProps {
  readonly as: Key;
  readonly label: string;
  readonly isFocused?: boolean;
}

const UNFOCUSED: Style = { fg: 'ivory', bg: 'woodDark', bold: true };
const ROWS_FOR_OUTLINE = 3;

/** A button that is large enough for a finger. */
export function Plate({ as: key, label, isFocused = false, ...box }: PlateProps): ReactNode {
  const { rowHeight } = useLayout();

  function draw(canvas: Canvas): void {
    const style = isFocused ? TONES.chosen : UNFOCUSED;
    const middle = Math.floor((canvas.height - 1) / 2);
    canvas.clickable(key);
    if (canvas.terminal.solid) {
      // Half a row stays free above and below, so that two plates do not run together.
      canvas.text(0, middle - 1, '▄'.repeat(canvas.width), { fg: style.bg });
      canvas.part(0, middle, canvas.width, 1).fill(style.bg);
      canvas.text(0, middle + 1, '▀'.repeat(canvas.width), { fg: style.bg });
    } else if (canvas.height >= ROWS_FOR_OUTLINE) {
      drawOutline(canvas, { fg: 'muted' });
    }
    canvas.aligned('centre', middle, label, style);
  }

  return <CanvasBox height={rowHeight} {...box} draw={draw} />;
}
