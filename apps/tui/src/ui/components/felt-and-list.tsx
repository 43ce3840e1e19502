import { Box } from 'ink';
import type { ReactNode } from 'react';
import { fit, widthOf } from '../../text/cells.js';
import { columnWidths } from '../../text/report.js';
import { toned, wrap } from '../../text/rich.js';
import { useLayout } from '../context.js';
import type { Button } from '../input/buttons.js';
import { trayWidthIn } from '../layout.js';
import type { Canvas } from '../paint/canvas.js';
import { Choice } from './button.js';
import { CanvasBox } from './canvas-box.js';
import { ScrollList } from './scroll-list.js';
import { Line, Lines } from './text.js';

export interface Row extends Button {
  /** Left out where there is no room. */
  readonly about?: string;
  /** The fullest wording first. */
  readonly status: readonly string[];
  readonly isDone?: boolean;
}

interface FeltAndListProps {
  readonly rows: readonly Row[];
  readonly focus: number;
  /** A line under the list. */
  readonly footer?: string;
  draw(canvas: Canvas): void;
}

/** Something drawn on the felt, which takes all the room that a short list under it leaves. */
export function FeltAndList({ rows, focus, footer, draw }: FeltAndListProps): ReactNode {
  const layout = useLayout();
  const { gap, inset } = layout;
  const width = trayWidthIn(layout);
  const textWidth = width - 2 * inset;
  const [labels = 0, abouts = 0] = columnWidths(rows.map(({ label, about = '' }) => [label, about]));
  const aboutRoom = textWidth >= 70 && abouts > 0 ? abouts + 2 : 0;
  const statusOf = ({ status }: Row): string =>
    status.find((text) => widthOf(text) <= textWidth - labels - aboutRoom - 5) ?? '';
  const footing = footer ? wrap(toned('muted', footer), textWidth) : [];
  return (
    <Box width={width} alignSelf="center" flexDirection="column" flexShrink={0}>
      <CanvasBox height={layout.height - rows.length - footing.length - 2 * gap} draw={draw} />
      <ScrollList isClickable marginX={inset} marginY={gap} count={rows.length} rows={rows.length} top={0}>
        {(index) => {
          const row = rows[index] as Row;
          return (
            <>
              <Choice label={fit(row.label, labels)} isFocused={index === focus} />
              <Line
                text={[
                  toned('muted', ` ${aboutRoom ? fit(row.about ?? '', aboutRoom) : ''}`),
                  toned(row.isDone ? 'strong' : 'plain', statusOf(row)),
                ]}
              />
            </>
          );
        }}
      </ScrollList>
      <Lines marginX={inset} lines={footing} />
    </Box>
  );
}
