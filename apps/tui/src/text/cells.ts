import stringWidth from 'string-width';

// Latin letters and the app's own symbols. Each is one code unit and takes one cell, so such text is quick to measure.
const SIMPLE = /^[\x20-\x7e\xa0-\xac\xae-\u024f\u2010-\u2027\u2190-\u2193\u2500-\u25fc]*$/;

let segmenter: Intl.Segmenter | undefined;

/** The text as the characters that a person sees. */
export function graphemes(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many terminal cells the text takes. */
export function widthOf(text: string): number {
  return SIMPLE.test(text) ? text.length : stringWidth(text);
}

/** As much of the text as fits in this many cells. */
export function keepStart(text: string, width: number): string {
  let kept = '';
  let used = 0;
  for (const grapheme of graphemes(text)) {
    used += widthOf(grapheme);
    if (used > width) break;
    kept += grapheme;
  }
  return kept;
}

/** The start of the text and an ellipsis, in at most this many cells. */
export function cutShort(text: string, width: number): string {
  return width < 1 ? '' : `${keepStart(text, width - 1)}…`;
}

/** The text if it fits, and otherwise its start and an ellipsis. */
export function cut(text: string, width: number): string {
  return widthOf(text) <= width ? text : cutShort(text, width);
}

/** Cuts or pads to exactly this many cells. */
export function fit(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const kept = cut(text, width);
  const padding = ' '.repeat(Math.max(0, width - widthOf(kept)));
  return align === 'left' ? kept + padding : padding + kept;
}
