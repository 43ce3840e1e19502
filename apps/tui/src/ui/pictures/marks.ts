import type { Mark } from '../../core/records/summary.js';
import type { Tone } from '../../text/rich.js';
import type { Canvas } from '../paint/canvas.js';
import type { Colour } from '../paint/palette.js';

interface MarkLook {
  readonly glyph: string;
  readonly onFelt: Colour;
  /** On the terminal's own background. */
  readonly tone: Tone;
}

/** Three shapes, so that they do not differ by colour alone. */
export const MARK_LOOKS: Readonly<Record<Mark, MarkLook>> = {
  best: { glyph: '■', onFelt: 'feltText', tone: 'good' },
  slip: { glyph: '▲', onFelt: 'gold', tone: 'accent' },
  mistake: { glyph: '×', onFelt: 'coral', tone: 'bad' },
};

export const MARK_LEGEND = '■ best  ▲ slip  × mistake';

/** Marks on the felt, centred, in rows of equal length. They are left out if they do not all fit. */
export function drawMarks(canvas: Canvas, marks: readonly Mark[], pitch: number): void {
  const mostAcross = Math.ceil(canvas.width / pitch);
  const rows = Math.ceil(marks.length / mostAcross);
  if (rows === 0 || rows > canvas.height) return;
  const across = Math.ceil(marks.length / rows);
  const left = Math.floor((canvas.width - pitch * (across - 1) - 1) / 2);
  for (const [index, mark] of marks.entries()) {
    const { glyph, onFelt } = MARK_LOOKS[mark];
    canvas.text(left + pitch * (index % across), Math.floor(index / across), glyph, { fg: onFelt, bold: true });
  }
}
