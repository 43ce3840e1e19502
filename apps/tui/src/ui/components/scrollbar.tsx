import type { ReactNode } from 'react';
import { toned } from '../../text/rich.js';
import { Lines } from './lines.js';

/** Shows where `rows` rows from `top` lie in a list of `count`. Nothing, if they are all of it. */
export function Scrollbar({
  top,
  rows,
  count,
}: {
  readonly top: number;
  readonly rows: number;
  readonly count: number;
}): ReactNode {
  if (count <= rows) return null;
  const length = Math.max(1, Math.floor((rows * rows) / count));
  const start = Math.round((top / (count - rows)) * (rows - length));
  const lines = Array.from({ length: rows }, (_, row) =>
    row >= start && row < start + length ? toned('accent', '█') : toned('muted', '│'),
  );
  return <Lines width={1} lines={lines} />;
}
