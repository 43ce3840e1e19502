import { sumOf } from '../../core/lists.js';
import { textOf, wrap } from '../../text/rich.js';
import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';
import { centreIn } from './centre.js';

export type Paragraph = readonly [text: string, style: Style];

interface Wrapped {
  readonly lines: readonly string[];
  readonly style: Style;
}

const WIDEST = 84;
const WIDE_MARGINS_FROM = 60;

const countLines = (paragraphs: readonly Wrapped[]): number => sumOf(paragraphs, ({ lines }) => lines.length);

/** As many whole paragraphs as fit, from the first, in the middle of the felt. Free rows part them if there is room. */
export function drawParagraphs(felt: Canvas, paragraphs: readonly Paragraph[]): void {
  const margin = felt.width >= WIDE_MARGINS_FROM ? 3 : 1;
  const width = Math.min(WIDEST, felt.width - 2 * margin);
  const shown = paragraphs.map(([text, style]): Wrapped => {
    const lines = wrap(text, width).map((line) => textOf(line).trimEnd());
    return { lines, style };
  });
  while (shown.length > 0 && countLines(shown) > felt.height) shown.pop();

  const breaks = shown.length - 1;
  const gap = countLines(shown) + breaks <= felt.height ? 1 : 0;
  const left = centreIn(felt.width, width);
  let y = centreIn(felt.height, countLines(shown) + gap * breaks);
  for (const { lines, style } of shown) {
    for (const [row, line] of lines.entries()) felt.text(left, y + row, line, style);
    y += lines.length + gap;
  }
}
