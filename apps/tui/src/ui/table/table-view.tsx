import type { ReactNode } from 'react';
import { type Rich, wrap } from '../../text/rich.js';
import { Lines } from '../components/lines.js';
import { useHost } from '../host.js';
import { Surface } from '../paint/surface.js';
import type { Scene, Table } from './table.js';

interface TableViewProps {
  readonly table: Table;
  readonly scene: Scene;
  readonly status: Rich;
  /** Lines that must be seen, such as buttons. */
  readonly controls?: readonly Rich[];
  /** Paragraphs from the coach. */
  readonly notes?: readonly Rich[];
}

/** A game's board with the words under it. When they do not all fit, the spacing goes first and then the status. */
export function TableView({ table, scene, status, controls = [], notes = [] }: TableViewProps): ReactNode {
  const { size, height, inset, textWidth } = useHost().layout;
  const said = wrap(status, textWidth);
  const noted = notes.flatMap((note) => wrap(note, textWidth));
  const gap = (lines: readonly Rich[]): Rich[] => (lines.length > 0 ? ['', ...lines] : []);
  const arrangements = [
    ['', ...said, ...gap(controls), ...gap(noted), ''],
    ['', ...said, ...controls, ...gap(noted), ''],
    ['', ...said, ...controls, ...noted],
    [...said, ...controls, ...noted],
  ];
  const rows = height - table.heights[size];
  const last = controls.length > 0 ? [...controls, ...noted] : [...said.slice(0, 1), ...noted];
  const lines = (height < 17 ? arrangements.slice(-1) : arrangements).find((each) => each.length <= rows) ?? last;
  return (
    <>
      <Surface height={table.heights[size]} draw={(canvas) => table.draw(canvas, scene)} />
      <Lines marginX={inset} lines={lines.slice(0, rows)} />
    </>
  );
}
