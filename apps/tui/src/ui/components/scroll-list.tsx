import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../core/lists.js';
import { toned } from '../../text/rich.js';
import { CanvasBox } from './canvas-box.js';
import { Clickable } from './clickable.js';
import { inOrder } from './text.js';

function Scrollbar({
  top,
  rows,
  count,
}: {
  readonly top: number;
  readonly rows: number;
  readonly count: number;
}): ReactNode {
  const length = Math.max(1, Math.floor((rows * rows) / count));
  const start = Math.round((top / (count - rows)) * (rows - length));
  const isThumb = (row: number): boolean => row >= start && row < start + length;
  return (
    <CanvasBox
      width={1}
      height={rows}
      draw={(canvas) => {
        for (let row = 0; row < rows; row++)
          canvas.line(row, isThumb(row) ? toned('accent', '█') : toned('muted', '│'));
      }}
    />
  );
}

interface ScrollListProps extends BoxProps {
  readonly count: number;
  /** How many are in view. */
  readonly rows: number;
  /** The first in view. */
  readonly top: number;
  /** Whether a click on a row stands for "click:row", with its index. */
  readonly isClickable?: boolean;
  /** Draws one, on one line. */
  children(index: number): ReactNode;
}

/** The part of a list that is in view, with a bar beside it when there is more. */
export function ScrollList({ count, rows, top, isClickable, children, ...layout }: ScrollListProps): ReactNode {
  const shown = range(top, Math.min(count, top + rows) - 1);
  const row = (index: number): ReactNode =>
    isClickable ? <Clickable as={{ name: 'click:row', index }}>{children(index)}</Clickable> : children(index);
  return (
    <Box flexShrink={0} columnGap={1} {...layout}>
      <Box flexDirection="column" flexGrow={1}>
        {inOrder(shown.map(row))}
      </Box>
      {count > rows && <Scrollbar top={top} rows={rows} count={count} />}
    </Box>
  );
}
