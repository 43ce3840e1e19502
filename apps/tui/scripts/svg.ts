// Draws what a terminal emulator shows, and plays such frames in turn, as SVG.
import type { IBufferCell, IBufferLine } from '@xterm/headless';

const [WIDE, TALL, MARGIN] = [9, 18, 10];
const [PAPER, INK] = ['#16181d', '#d8dae0'];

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

export function drawLine(line: IBufferLine, y: number): string {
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

export interface Frame {
  readonly lines: readonly string[];
  readonly seconds: number;
}

/** Each line is drawn once, and shown during the frames that have it. A viewer that cannot animate shows `still`. */
export function movingPicture(title: string, columns: number, frames: readonly Frame[], still: Frame): string {
  const starts = frames.map((_, index) => frames.slice(0, index).reduce((sum, { seconds }) => sum + seconds, 0));
  const whole = (starts.at(-1) ?? 0) + (frames.at(-1)?.seconds ?? 0);
  const groups = [...new Set(frames.flatMap(({ lines }) => lines))].filter(Boolean).map((line) => {
    const shown = frames.map(({ lines }) => (lines.includes(line) ? 'visible' : 'hidden'));
    const changes = [...shown.keys()].filter((index) => shown[index] !== shown[index - 1]);
    const times = changes.map((index) => ((starts[index] ?? 0) / whole).toFixed(4));
    const timing = `values="${changes.map((index) => shown[index]).join(';')}" keyTimes="${times.join(';')}" dur="${whole.toFixed(2)}s"`;
    const animation = `<animate attributeName="visibility" calcMode="discrete" repeatCount="indefinite" ${timing}/>`;
    return `<g${still.lines.includes(line) ? '' : ' visibility="hidden"'}>${animation}${line}</g>`;
  });
  const [width, height] = [columns * WIDE + 2 * MARGIN, still.lines.length * TALL + 2 * MARGIN];
  const style = `font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges"`;
  const frame = `width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${style}><title>${title}</title>`,
    rectangle(-MARGIN, -MARGIN, width, height, PAPER),
    ...groups,
    '</svg>\n',
  ].join('\n');
}
