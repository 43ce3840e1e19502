import { cut, startOf, widthOf } from './cells.js';
import { printable } from './safe.js';

/** What a piece of text is for. The screen picks the colour. */
export type Tone = 'plain' | 'strong' | 'muted' | 'accent' | 'good' | 'bad' | 'coach' | 'chosen';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

/** One line of text, in pieces that may have tones. */
export type Rich = string | Span | readonly Rich[];

/** Text is made safe here as well as on its way out, so that it is measured as it will be shown. */
export const toned = (tone: Tone, text: string): Span => ({ text: printable(text), tone });

function spansOf(rich: Rich): Span[] {
  if (typeof rich === 'string') return [toned('plain', rich)];
  return 'text' in rich ? [rich] : rich.flatMap(spansOf);
}

export function textOf(rich: Rich): string {
  return spansOf(rich)
    .map(({ text }) => text)
    .join('');
}

export const richWidth = (rich: Rich): number => widthOf(textOf(rich));

export function joined(parts: readonly Rich[], separator: Rich): Rich {
  return parts.flatMap((part, index) => (index === 0 ? [part] : [separator, part]));
}

export function cutRich(rich: Rich, width: number): Span[] {
  const spans = spansOf(rich);
  if (richWidth(spans) <= width) return spans;
  const kept: Span[] = [];
  let room = width;
  for (const { text, tone } of spans) {
    if (widthOf(text) >= room) return [...kept, toned(tone, cut(`${text}…`, room))];
    kept.push(toned(tone, text));
    room -= widthOf(text);
  }
  return kept;
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(rich: Rich, width: number): Span[][] {
  const lines: Span[][] = [[]];
  let used = 0;
  function add(word: string, tone: Tone): void {
    const isSpace = word.startsWith(' ');
    if (used > 0 && used + widthOf(word) > width && !isSpace) {
      lines.push([]);
      used = 0;
    }
    const head = isSpace ? word.slice(0, Math.max(0, width - used)) : startOf(word, Math.max(2, width));
    lines.at(-1)?.push(toned(tone, head));
    used += widthOf(head);
    if (!isSpace && head !== '' && head !== word) add(word.slice(head.length), tone);
  }
  for (const { text, tone } of spansOf(rich)) {
    for (const word of text.match(/ +|[^ ]+/g) ?? []) add(word, tone);
  }
  return lines;
}
