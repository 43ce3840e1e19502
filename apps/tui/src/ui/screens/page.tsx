import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { layOut, type Report } from '../../text/report.js';
import { Lines } from '../components/lines.js';
import { Screen } from '../components/screen.js';
import { Scrollbar } from '../components/scrollbar.js';
import { useHost } from '../host.js';
import { upAndDown } from '../input/movement.js';
import type { Help } from './help.js';

interface PageProps {
  readonly title: string;
  readonly captions?: readonly string[];
  readonly report: Report;
  readonly help?: Help;
}

// Longer lines are hard to read.
const WIDEST = 96;

/** Something to read, scrolling if it must. */
export function PageScreen({ report, ...frame }: PageProps): ReactNode {
  const { layout, back } = useHost();
  const [wanted, scrollTo] = useState(0);
  const width = Math.min(layout.textWidth - 2, WIDEST);
  const lines = useMemo(() => layOut(report, { width }), [report, width]);
  const rows = layout.height - layout.inset;
  const count = Math.max(1, lines.length - rows + 1);
  const top = Math.min(wanted, count - 1);
  const scroll = upAndDown({ at: top, count, meaning: 'scroll', page: rows - 1, moveTo: scrollTo });
  const bindings = [
    scroll,
    { keys: [' '], run: () => scroll.run({ name: 'pagedown' }) },
    { keys: ['enter'], run: back },
  ];
  return (
    <Screen {...frame} bindings={bindings}>
      <Box width={width + 2} alignSelf="center" justifyContent="space-between">
        <Lines lines={lines.slice(top, top + rows)} width={width} />
        <Scrollbar top={top} rows={rows} count={lines.length} />
      </Box>
    </Screen>
  );
}
