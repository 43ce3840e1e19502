// Ways to make words fit a space without cutting any of them.
import { widthOf } from './cells.js';

/** Takes several wordings of one thing, the fullest first. Empty if none fits. */
export function pickFirstThatFits(wordings: readonly string[], width: number): string {
  return wordings.find((wording) => widthOf(wording) <= width) ?? '';
}

/** Joins as many whole parts, from the first, as fit. */
export function joinWhatFits(parts: readonly string[], separator: string, width: number): string {
  for (let count = parts.length; count > 0; count--) {
    const text = parts.slice(0, count).join(separator);
    if (widthOf(text) <= width) return text;
  }
  return '';
}

/** The lines of as many whole paragraphs as fit, from the first. The lines of `separator` go between two paragraphs. */
export function keepWholeParagraphs<Line>(
  paragraphs: readonly (readonly Line[])[],
  rows: number,
  separator: readonly Line[] = [],
): Line[] {
  const lines: Line[] = [];
  for (const paragraph of paragraphs) {
    const added = lines.length > 0 ? [...separator, ...paragraph] : paragraph;
    if (lines.length + added.length > rows) break;
    lines.push(...added);
  }
  return lines;
}
