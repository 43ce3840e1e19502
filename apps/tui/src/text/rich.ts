import { cut, startOf, widthOf } from './cells.js';
import { printable } from './safe.js';

/** What a piece of text is for. The screen picks the colour. */
export type Tone = 'plain' | 'strong' | 'muted' | 'accent' | 'good' | 'bad' | 'coach' | 'chosen' | 'on-felt';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

/** One line of text, in pieces that may have tones. */
export type Rich = string | Span | readonly Rich[];

/** Text is made safe here as well as on its way out, so that it is measured as it will be shown. */
export const toned = (tone: Tone, text: string): Span => ({ text: printable(text), tone });

export function spansOf(rich: Rich): Span[] {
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

/** Pieces of text, with whatever else they carry, cut to a width. */
export function cutPieces<Piece extends { readonly text: string }>(
  pieces: readonly Piece[],
  width: number,
): readonly Piece[] {
  if (pieces.reduce((sum, { text }) => sum + widthOf(text), 0) <= width) return pieces;
  const kept: Piece[] = [];
  let room = width;
  for (const piece of pieces) {
    if (widthOf(piece.text) >= room) return [...kept, { ...piece, text: cut(`${piece.text}…`, room) }];
    kept.push(piece);
    room -= widthOf(piece.text);
  }
  return kept;
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrapPieces<Piece extends { readonly text: string }>(
  pieces: readonly Piece[],
  width: number,
): Piece[][] {
  let line: Piece[] = [];
  const lines = [line];
  let used = 0;
  for (const piece of pieces) {
    // The words of one piece stay one piece on each line.
    let isOpen = false;
    const add = (word: string): void => {
      const isSpace = word.startsWith(' ');
      if (used > 0 && used + widthOf(word) > width && !isSpace) {
        [line, used, isOpen] = [[], 0, false];
        lines.push(line);
      }
      const head = isSpace ? word.slice(0, Math.max(0, width - used)) : startOf(word, Math.max(2, width));
      line.push({ ...piece, text: (isOpen ? line.pop()?.text : '') + head });
      isOpen = true;
      used += widthOf(head);
      if (!isSpace && head !== '' && head !== word) add(word.slice(head.length));
    };
    for (const word of piece.text.match(/ +|[^ ]+/g) ?? []) add(word);
  }
  return lines;
}

export const wrap = (rich: Rich, width: number): Span[][] => wrapPieces(spansOf(rich), width);
