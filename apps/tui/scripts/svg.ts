// Draws what a terminal emulator shows, and plays such frames in turn, as SVG.
import type { IBufferCell, IBufferLine } from '@xterm/headless';

const CELL_WIDTH = 9;
const CELL_HEIGHT = 18;
/** How far below the top of its cell a letter stands. */
const BASELINE = 14;
/** How much of a cell the block ▇ leaves free at its top. */
const GAP_ABOVE_BAR = 2;
const MARGIN = 10;
const PAPER = '#16181d';
const INK = '#d8dae0';
const FONT = `font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15"`;

const toHex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

function drawRectangle(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
}

/** Gives the style in which a cell is drawn in one layer, or undefined if that layer has nothing there. */
type Layer = (cell: IBufferCell) => string | undefined;

const findInk = (cell: IBufferCell): string => (cell.isFgRGB() ? toHex(cell.getFgColor()) : INK);

// Blocks are drawn as rectangles, since a font would leave gaps between them.
const backgrounds: Layer = (cell) => (cell.isBgRGB() ? toHex(cell.getBgColor()) : undefined);
const upperHalves: Layer = (cell) => (cell.getChars() === '▀' ? findInk(cell) : undefined);
const bars: Layer = (cell) => (cell.getChars() === '▇' ? findInk(cell) : undefined);
const letters: Layer = (cell) => {
  if (!/[^ ▀▇]/.test(cell.getChars())) return undefined;
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  return `fill="${findInk(cell)}"${weight}`;
};

/** Neighbouring cells of one style. */
interface Run {
  readonly style: string;
  readonly start: number;
  length: number;
}

function findRuns(line: IBufferLine, layer: Layer): Run[] {
  const runs: Run[] = [];
  for (let x = 0; x < line.length; x++) {
    const cell = line.getCell(x);
    const style = cell && layer(cell);
    if (style === undefined) continue;
    const last = runs.at(-1);
    if (last?.style === style && last.start + last.length === x) last.length++;
    else runs.push({ style, start: x, length: 1 });
  }
  return runs;
}

export function drawLine(line: IBufferLine, row: number): string {
  const top = row * CELL_HEIGHT;

  function drawBlocks(layer: Layer, y: number, height: number): string[] {
    return findRuns(line, layer).map(({ style, start, length }) =>
      drawRectangle(start * CELL_WIDTH, y, length * CELL_WIDTH, height, style),
    );
  }

  function drawText({ style, start, length }: Run): string {
    const text = line.translateToString(false, start, start + length);
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const place = `x="${start * CELL_WIDTH}" y="${top + BASELINE}" textLength="${length * CELL_WIDTH}"`;
    return `<text ${place} ${style}>${escaped}</text>`;
  }

  return [
    ...drawBlocks(backgrounds, top, CELL_HEIGHT),
    ...drawBlocks(upperHalves, top, CELL_HEIGHT / 2),
    ...drawBlocks(bars, top + GAP_ABOVE_BAR, CELL_HEIGHT - GAP_ABOVE_BAR),
    ...findRuns(line, letters).map(drawText),
  ].join('');
}

export interface Frame {
  readonly lines: readonly string[];
  readonly seconds: number;
}

/** Shows a line during the frames that have it, and hides it during the others. */
function animateLine(line: string, frames: readonly Frame[]): string {
  const duration = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  const values: string[] = [];
  const times: string[] = [];
  let elapsed = 0;
  for (const { lines, seconds } of frames) {
    const visibility = lines.includes(line) ? 'visible' : 'hidden';
    if (visibility !== values.at(-1)) {
      values.push(visibility);
      times.push((elapsed / duration).toFixed(4));
    }
    elapsed += seconds;
  }
  const timing = `values="${values.join(';')}" keyTimes="${times.join(';')}" dur="${duration.toFixed(2)}s"`;
  return `<animate attributeName="visibility" calcMode="discrete" repeatCount="indefinite" ${timing}/>`;
}

/** Each line is drawn once, however many frames have it. A viewer that cannot animate shows `still`. */
export function makeMovingPicture(title: string, columns: number, frames: readonly Frame[], still: Frame): string {
  const distinctLines = new Set(frames.flatMap(({ lines }) => lines));
  distinctLines.delete('');
  const groups = [...distinctLines].map((line) => {
    const opening = still.lines.includes(line) ? '<g>' : '<g visibility="hidden">';
    return `${opening}${animateLine(line, frames)}${line}</g>`;
  });
  const width = columns * CELL_WIDTH + 2 * MARGIN;
  const height = still.lines.length * CELL_HEIGHT + 2 * MARGIN;
  const size = `width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${FONT} shape-rendering="crispEdges"><title>${title}</title>`,
    drawRectangle(-MARGIN, -MARGIN, width, height, PAPER),
    ...groups,
    '</svg>\n',
  ].join('\n');
}
