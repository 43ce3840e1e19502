import { type ReactNode, useMemo, useState } from 'react';
import { layOut, type Report } from '../../text/report.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Line } from '../components/text.js';
import { useLayout } from '../context.js';
import type { Binding } from '../input/bindings.js';
import { upAndDown } from '../input/movement.js';
import { type Help, useNavigation } from '../navigation.js';

interface PageProps {
  readonly title: string;
  readonly captions?: readonly string[];
  readonly report: Report;
  readonly help?: Help;
  readonly bindings?: readonly Binding[];
}

// Longer lines are hard to read.
const WIDEST = 96;

/** Something to read, scrolling if it must. */
export function PageScreen({ report, bindings: own = [], ...frame }: PageProps): ReactNode {
  const layout = useLayout();
  const { back } = useNavigation();
  const [wanted, scrollTo] = useState(0);
  const width = Math.min(layout.textWidth - 2, WIDEST);
  const lines = useMemo(() => layOut(report, { width }), [report, width]);
  const rows = layout.height - layout.gap;
  const count = Math.max(1, lines.length - rows + 1);
  const top = Math.min(wanted, count - 1);
  const scroll = upAndDown({ at: top, count, meaning: 'scroll', page: rows - 1, notch: 3, moveTo: scrollTo });
  const bindings: Binding[] = [
    scroll,
    ...own,
    { keys: [' '], run: () => scroll.run({ name: 'pagedown' }) },
    { keys: ['enter'], run: back },
  ];
  return (
    <Screen {...frame} bindings={bindings}>
      <ScrollList
        width={width + 2}
        alignSelf="center"
        marginTop={Math.max(0, Math.floor((rows - lines.length) / 3))}
        count={lines.length}
        rows={rows}
        top={top}
      >
        {(index) => <Line text={lines[index] ?? ''} />}
      </ScrollList>
    </Screen>
  );
}
