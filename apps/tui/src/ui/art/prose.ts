import { textOf, wrap } from '../../text/rich.js';
import type { Canvas } from '../paint/canvas.js';
import type { Style } from '../paint/palette.js';

/** As many whole paragraphs as fit, from the first, in the middle of the felt. */
export function drawParagraphs(felt: Canvas, paragraphs: readonly (readonly [text: string, style: Style])[]): void {
  const width = Math.min(84, felt.width - (felt.width >= 60 ? 6 : 2));
  const wrapped = paragraphs.map(([text, style]) =>
    wrap(text, width).map((line) => ({ text: textOf(line).trimEnd(), style })),
  );
  const arrangements = [1, 0].flatMap((gap) =>
    wrapped.map((_, dropped) => ({
      dropped,
      lines: wrapped
        .slice(0, wrapped.length - dropped)
        .flatMap((lines, index) => [...(index > 0 && gap ? [undefined] : []), ...lines]),
    })),
  );
  const { lines = [] } =
    arrangements.sort((left, right) => left.dropped - right.dropped).find((each) => each.lines.length <= felt.height) ??
    {};
  const page = felt.part((felt.width - width) >> 1, (felt.height - lines.length) >> 1);
  for (const [y, line] of lines.entries()) if (line) page.text(0, y, line.text, line.style);
}
