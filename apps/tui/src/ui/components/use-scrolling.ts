import { useState } from 'react';
import type { Binding } from '../input/bindings.js';
import { bindUpAndDown } from '../input/movement.js';

const LINES_TO_A_NOTCH = 3;

export interface Scrolling {
  /** The first line in view. */
  readonly top: number;
  readonly bindings: readonly Binding[];
}

/** Scrolls `count` lines, of which `rows` are in view. */
export function useScrolling(count: number, rows: number): Scrolling {
  const [wantedTop, scrollTo] = useState(0);
  const lastTop = Math.max(0, count - rows);
  const top = Math.min(wantedTop, lastTop);
  const scroll = bindUpAndDown({
    at: top,
    count: lastTop + 1,
    meaning: 'scroll',
    page: rows - 1,
    notch: LINES_TO_A_NOTCH,
    moveTo: scrollTo,
  });
  return { top, bindings: [scroll, { keys: [' '], run: () => scroll.run({ name: 'pagedown' }) }] };
}
