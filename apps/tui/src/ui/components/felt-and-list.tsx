import { Box } from 'ink';
import type { ReactNode } from 'react';
import { fit } from '../../text/cells.js';
import { pickFirstThatFits } from '../../text/fitting.js';
import { measureColumns } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { useLayout } from '../context.js';
import type { Button } from '../input/buttons.js';
import { chooseTrayWidth } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';
import { Choice } from './button.js';
import { CanvasBox } from './canvas-box.js';
import { ScrollList } from './scroll-list.js';
import { Line, Lines } from './text.js';

export interface ListRow extends Button {
  /** Left out where there is no room. */
  readonly about?: string;
  /** The fullest wording first. */
  readonly status: readonly string[];
  readonly isDone?: boolean;
}

interface FeltAndListProps {
  readonly rows: readonly ListRow[];
  readonly focus: number;
  /** A line under the list. */
  readonly footer?: string;
  draw(canvas: Canvas): void;
}

/** A narrower list leaves out what each row is about. */
const ABOUT_FROM_WIDTH = 70;
const GAP_AFTER_ABOUT = 2;
/** A row's mark and the spaces around its label. */
const WIDTH_AROUND_LABEL = 5;

/** Something drawn on the felt, which takes all the room that a short list under it leaves. */
export function FeltAndList({ rows, focus, footer, draw }: FeltAndListProps): ReactNode {
  const layout = useLayout();
  const { gap, inset, rowHeight } = layout;
  const width = chooseTrayWidth(layout);
  const textWidth = width - 2 * inset;
  const [labelWidth = 0, widestAbout = 0] = measureColumns(rows.map(({ label, about = '' }) => [label, about]));
  const aboutWidth = textWidth >= ABOUT_FROM_WIDTH && widestAbout > 0 ? widestAbout + GAP_AFTER_ABOUT : 0;
  const statusWidth = textWidth - labelWidth - aboutWidth - WIDTH_AROUND_LABEL;
  const footerLines = footer ? wrap(toned('muted', footer), textWidth) : [];

  function showRow(index: number): ReactNode {
    const { label, about = '', status, isDone } = rows[index] as ListRow;
    const fullestStatus = pickFirstThatFits(status, statusWidth);
    return (
      <>
        <Choice label={fit(label, labelWidth)} isFocused={index === focus} />
        <Line
          text={[toned('muted', ` ${fit(about, aboutWidth)}`), toned(isDone ? 'strong' : 'plain', fullestStatus)]}
        />
      </>
    );
  }

  return (
    <Box width={width} alignSelf="center" flexDirection="column" flexShrink={0}>
      <CanvasBox height={layout.height - rows.length * rowHeight - footerLines.length - 2 * gap} draw={draw} />
      <ScrollList isClickable marginX={inset} marginY={gap} count={rows.length} rows={rows.length} top={0}>
        {showRow}
      </ScrollList>
      <Lines marginX={inset} lines={footerLines} />
    </Box>
  );
}
