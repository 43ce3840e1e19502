import { type ReactNode, useMemo } from 'react';
import { layOut, type Report } from '../../text/report.js';
import { measureLines } from '../../text/rich.js';
import { Screen } from '../components/screen.js';
import { SCROLLBAR_WIDTH, ScrollList } from '../components/scroll-list.js';
import { Line } from '../components/text.js';
import { useScrolling } from '../components/use-scrolling.js';
import { useLayout } from '../context.js';
import type { Binding } from '../input/bindings.js';
import type { Layout } from '../layout.js';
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

export const choosePageWidth = ({ textWidth }: Layout): number => Math.min(textWidth - SCROLLBAR_WIDTH, WIDEST);

/** Something to read, scrolling if it must. */
export function PageScreen({ report, bindings: own = [], ...frame }: PageProps): ReactNode {
  const layout = useLayout();
  const { back } = useNavigation();
  const width = choosePageWidth(layout);
  const lines = useMemo(() => layOut(report, { width }), [report, width]);
  const rows = layout.height - layout.gap;
  const { top, bindings: scrolling } = useScrolling(lines.length, rows);
  // A short page stands a third of the way down, and a narrow one in the middle.
  const spareRows = Math.max(0, rows - lines.length);
  const usedWidth = measureLines(lines);
  const bindings: Binding[] = [...scrolling, ...own, { keys: ['enter'], run: back }];
  return (
    <Screen {...frame} bindings={bindings}>
      <ScrollList
        width={Math.min(width, usedWidth) + SCROLLBAR_WIDTH}
        alignSelf="center"
        marginTop={Math.floor(spareRows / 3)}
        count={lines.length}
        rows={rows}
        top={top}
      >
        {(index) => <Line text={lines[index] ?? ''} />}
      </ScrollList>
    </Screen>
  );
}
