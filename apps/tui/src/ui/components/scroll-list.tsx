import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../core/lists.js';
import { toned } from '../../text/rich.js';
import { useLayout } from '../context.js';
import type { Canvas } from '../paint/canvas.js';
import { CanvasBox } from './canvas-box.js';
import { ClickableRow } from './clickable.js';
import { inOrder } from './text.js';

/** Which part of a list is in view. */
interface Scroll {
  readonly count: number;
  /** How many are in view. */
  readonly rows: number;
  /** The first in view. */
  readonly top: number;
}

interface ScrollListProps extends Scroll, Omit<BoxProps, 'top'> {
  /** Whether a click on a row stands for "click:row", with its index in the whole list. Such a row is `rowHeight` high. */
  readonly isClickable?: boolean;
  /** Draws one, on one line. */
  children(index: number): ReactNode;
}

/** The scroll bar, and the space before it. */
export const SCROLLBAR_WIDTH = 2;

function Scrollbar({ count, rows, top }: Scroll): ReactNode {
  const thumbLength = Math.max(1, Math.floor((rows * rows) / count));
  const scrolled = top / (count - rows);
  const thumbStart = Math.round(scrolled * (rows - thumbLength));

  function draw(canvas: Canvas): void {
    for (let row = 0; row < rows; row++) {
      const isThumb = row >= thumbStart && row < thumbStart + thumbLength;
      canvas.line(row, isThumb ? toned('accent', '█') : toned('muted', '│'));
    }
  }
  return <CanvasBox width={1} height={rows} draw={draw} />;
}

/** The part of a list that is in view, with a bar beside it when there is more. */
export function ScrollList({ count, rows, top, isClickable, children, ...layout }: ScrollListProps): ReactNode {
  const { rowHeight } = useLayout();
  const linesToARow = isClickable ? rowHeight : 1;

  function showRow(index: number): ReactNode {
    if (!isClickable) return children(index);
    return <ClickableRow as={{ name: 'click:row', index }}>{children(index)}</ClickableRow>;
  }

  const last = Math.min(count, top + rows) - 1;
  return (
    <Box flexShrink={0} columnGap={1} {...layout}>
      <Box flexDirection="column" flexGrow={1}>
        {inOrder(range(top, last).map(showRow))}
      </Box>
      {count > rows && <Scrollbar count={count * linesToARow} rows={rows * linesToARow} top={top * linesToARow} />}
    </Box>
  );
}
