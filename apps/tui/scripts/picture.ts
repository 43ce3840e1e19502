// npm run picture: plays the real app in a terminal emulator and draws what it shows as docs/boxcars.svg.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { IBufferCell, IBufferLine } from '@xterm/headless';
import { KEY, Terminal } from '../test/support/terminal.js';

const [WIDE, TALL, MARGIN] = [9, 18, 10];
const [PAPER, INK] = ['#16181d', '#d8dae0'];

const SCENES = [
  ['box --seed otter-232', `\r9\r4\r3${KEY.right}h`],
  ['eyes --players Ada --seed otter-150', '\ryyn\ryyn\ryyn\ryyh'],
] as const;

const hex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
const rectangle = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

type KeyOf = (cell: IBufferCell) => string | false;

/** Neighbouring cells with the same key, as [key, first column, count]. */
function runsOf(cells: readonly IBufferCell[], keyOf: KeyOf): [string, number, number][] {
  const runs: [string, number, number][] = [];
  for (const [x, cell] of cells.entries()) {
    const [last, key] = [runs.at(-1), keyOf(cell) || ''];
    if (last?.[0] === key) last[2]++;
    else runs.push([key, x, 1]);
  }
  return runs.filter(([key]) => key);
}

function drawLine(line: IBufferLine, y: number): string {
  const cells = Array.from({ length: line.length }, (_, x) => line.getCell(x) ?? []).flat();
  const ink = (cell: IBufferCell): string => (cell.isFgRGB() ? hex(cell.getFgColor()) : INK);
  const bands = (keyOf: KeyOf, top: number, height: number): string[] =>
    runsOf(cells, keyOf).map(([fill, x, count]) => rectangle(x * WIDE, y * TALL + top, count * WIDE, height, fill));
  const letters = runsOf(
    cells,
    (cell) => /[^ ▀▇]/.test(cell.getChars()) && `fill="${ink(cell)}"${cell.isBold() ? ' font-weight="bold"' : ''}`,
  );
  return [
    ...bands((cell) => cell.isBgRGB() && hex(cell.getBgColor()), 0, TALL),
    ...bands((cell) => cell.getChars() === '▀' && ink(cell), 0, TALL / 2),
    ...bands((cell) => cell.getChars() === '▇' && ink(cell), 2, TALL - 2),
    ...letters.map(([style, x, count]) => {
      const text = line
        .translateToString(false, x, x + count)
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;');
      return `<text x="${x * WIDE}" y="${y * TALL + 14}" textLength="${count * WIDE}" ${style}>${text}</text>`;
    }),
  ].join('');
}

const [width, height] = [80 * WIDE + 2 * MARGIN, 24 * TALL + 2 * MARGIN];
const panels: string[] = [];
for (const [index, [command, keys]] of SCENES.entries()) {
  const home = mkdtempSync(join(tmpdir(), 'boxcars-picture-'));
  const app = new Terminal([...command.split(' '), '--speed', 'instant'], { home });
  await app.until('▸ Roll');
  await app.send(keys).until('Coach');
  await app.settled();
  const lines = Array.from({ length: 24 }, (_, y) => drawLine(app.emulator.buffer.active.getLine(y) as IBufferLine, y));
  panels.push(
    `<g transform="translate(${index * (width + MARGIN) + MARGIN} ${MARGIN})">${rectangle(-MARGIN, -MARGIN, width, height, PAPER)}\n${lines.join('\n')}</g>`,
  );
  await app.send('q').exited();
  rmSync(home, { recursive: true });
}

const style = `font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges"`;
const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * width + MARGIN} ${height}" ${style}><title>Both Boxcars tables</title>\n${panels.join('\n')}\n</svg>\n`;
writeFileSync(join(import.meta.dirname, '../../../docs/boxcars.svg'), picture);
