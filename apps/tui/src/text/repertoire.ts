import { graphemes, widthOf } from './cells.js';

/** Which of the app's symbols a terminal's font has: all, those of a Windows console or a Linux one, or none. */
export type Repertoire = 'full' | 'windows' | 'linux' | 'ascii';

interface System {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly platform: string;
}

export function repertoireOf(symbols: 'auto' | 'ascii', { env, platform }: System): Repertoire {
  if (symbols === 'ascii') return 'ascii';
  if (/^linux\b/.test(env.TERM ?? '')) return 'linux';
  // Windows Terminal and editors' terminals borrow missing glyphs from other fonts. The old console does not.
  return platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM ? 'windows' : 'full';
}

/** From each stand-in to what it stands for, the other way round. */
const standIns = (lookalikes: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(Object.entries(lookalikes).flatMap(([standIn, others]) => [...others].map((other) => [other, standIn])));

const LOOKALIKES: Readonly<Record<string, string>> = {
  '-': '─·–−',
  '=': '━═',
  '|': '│┃║',
  '+': '╭╮╰╯┌┐└┘├┤┬┴',
  '#': '■█▇▆▅╔╗╚╝',
  o: '●',
  ':': '▀▄▃░▒',
  '.': '▂▁',
  '~': '…',
  x: '×',
  '<': '←◂',
  '>': '→▸',
  '^': '↑▲',
  v: '↓▼',
};

const ASCII_FOR = standIns(LOOKALIKES);

/** The nearest ASCII of the same width, so that columns stay aligned. */
export function toAscii(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  const nearest = (grapheme: string): string =>
    ASCII_FOR.get(grapheme) ?? (/^[ -~]/.exec(grapheme.normalize('NFD'))?.[0] ?? '').padEnd(widthOf(grapheme), '?');
  return graphemes(text).map(nearest).join('');
}

const STAND_INS = {
  // Consolas and Lucida Console are sure to have only the glyphs of WGL4.
  windows: standIns({
    '►': '▸',
    '◄': '◂',
    '┌': '╭',
    '┐': '╮',
    '└': '╰',
    '┘': '╯',
    '═': '━',
    _: '▁▂',
    '▄': '▃▅',
    '█': '▆',
    '■': '▇',
  }),
  // The usual console fonts have no part blocks.
  linux: standIns({ _: '▁▂', '▒': '▀▄▃▅', '█': '▆', '■': '▇' }),
};

/** The text in glyphs that the terminal has, at the same width. */
export function drawable(text: string, repertoire: Repertoire): string {
  if (repertoire === 'full') return text;
  if (repertoire === 'ascii') return toAscii(text);
  return text.replace(/[\u2500-\u25ff]/g, (glyph) => STAND_INS[repertoire].get(glyph) ?? glyph);
}
