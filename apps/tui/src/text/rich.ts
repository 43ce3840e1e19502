import { cutShort, keepStart, widthOf } from './cells.js';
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

/** A wrapped line without its tones, and without the space that wrapping left at its end. */
export const toPlainLine = (line: Rich): string => textOf(line).trimEnd();

export const richWidth = (rich: Rich): number => widthOf(textOf(rich));

/** The width of the widest line. */
export function measureLines(lines: readonly Rich[]): number {
  return lines.reduce((widest: number, line) => Math.max(widest, richWidth(line)), 0);
}

export function joinRich(parts: readonly Rich[], separator: Rich): Rich {
  const pieces: Rich[] = [];
  for (const part of parts) {
    if (pieces.length > 0) pieces.push(separator);
    pieces.push(part);
  }
  return pieces;
}

/** Pieces of text, with whatever else they carry, cut to a width. */
export function cutPieces<Piece extends { readonly text: string }>(
  pieces: readonly Piece[],
  width: number,
): readonly Piece[] {
  const fullWidth = pieces.reduce((sum, { text }) => sum + widthOf(text), 0);
  if (fullWidth <= width) return pieces;
  const kept: Piece[] = [];
  let room = width;
  for (const piece of pieces) {
    if (widthOf(piece.text) >= room) return [...kept, { ...piece, text: cutShort(piece.text, room) }];
    kept.push(piece);
    room -= widthOf(piece.text);
  }
  return kept;
}

/** The widest character takes two cells, and a line must hold at least one character. */
const NARROWEST_LINE = 2;

/** Breaks at spaces, and inside a word only when it is longer than a line. Spaces never start a new line. */
export function wrapPieces<Piece extends { readonly text: string }>(
  pieces: readonly Piece[],
  width: number,
): Piece[][] {
  // A long history in a pipe is thousands of lines that need no breaking.
  if (width === Number.POSITIVE_INFINITY) return [pieces.filter(({ text }) => text !== '')];
  let line: Piece[] = [];
  const lines = [line];
  let used = 0;
  /** Whether the line ends in a part of the piece at hand, which further words then join. */
  let isPieceOnLine = false;

  function append(piece: Piece, text: string): void {
    const last = line.length - 1;
    if (isPieceOnLine) line[last] = { ...piece, text: line[last]?.text + text };
    else line.push({ ...piece, text });
    isPieceOnLine = true;
    used += widthOf(text);
  }

  function appendWord(piece: Piece, word: string): void {
    if (used > 0 && used + widthOf(word) > width) {
      line = [];
      lines.push(line);
      used = 0;
      isPieceOnLine = false;
    }
    const start = keepStart(word, Math.max(NARROWEST_LINE, width));
    append(piece, start);
    if (start !== '' && start !== word) appendWord(piece, word.slice(start.length));
  }

  for (const piece of pieces) {
    isPieceOnLine = false;
    for (const run of piece.text.match(/ +|[^ ]+/g) ?? []) {
      if (run.startsWith(' ')) append(piece, run.slice(0, Math.max(0, width - used)));
      else appendWord(piece, run);
    }
  }
  return lines;
}

export const wrap = (rich: Rich, width: number): Span[][] => wrapPieces(spansOf(rich), width);
