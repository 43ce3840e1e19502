import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { useLayout } from '../context.js';
import type { Key } from '../input/keys.js';
import type { Canvas } from '../paint/canvas.js';
import { outline } from '../paint/outline.js';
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
    const { width, height } = canvas;
    const style = isFocused ? TONES.chosen : UNFOCUSED;
    canvas.clickable(key);
    if (canvas.terminal.solid) {
      // Half a row stays free above and below, so that two plates do not run together.
      const margin = height >= ROWS_FOR_OUTLINE ? 1 : 0;
      const face = { x: 0, y: margin, width, height: Math.max(2, 2 * height - 1 - margin) };
      canvas.pixels(face, style.bg ?? 'woodDark');
    } else if (height >= ROWS_FOR_OUTLINE) {
      outline(canvas, { fg: 'muted' });
    }
    canvas.aligned('centre', Math.floor((height - 1) / 2), label, style);
  }

  return <CanvasBox height={rowHeight} {...box} draw={draw} />;
}
