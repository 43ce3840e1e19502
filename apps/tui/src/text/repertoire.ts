import { graphemes, widthOf } from './cells.js';

/** Which of the app's symbols a terminal's font has: all, those of a Windows console or a Linux one, or none. */
export type Repertoire = 'full' | 'windows' | 'linux' | 'ascii';

interface System {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly platform: string;
}

export function detectRepertoire(symbols: 'auto' | 'ascii', { env, platform }: System): Repertoire {
  if (symbols === 'ascii') return 'ascii';
  if (/^linux\b/.test(env.TERM ?? '')) return 'linux';
  // Windows Terminal and editors' terminals borrow missing glyphs from other fonts. The old console does not.
  return platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM ? 'windows' : 'full';
}

/** Takes each stand-in with the glyphs that it replaces, and gives the stand-in for each glyph. */
function mapStandIns(lookalikes: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  const standIns = new Map<string, string>();
  for (const [standIn, glyphs] of Object.entries(lookalikes)) {
    for (const glyph of glyphs) standIns.set(glyph, standIn);
  }
  return standIns;
}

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

const ASCII_FOR = mapStandIns(LOOKALIKES);

const ONLY_ASCII = /^[ -~]*$/;

function findNearestAscii(grapheme: string): string {
  const standIn = ASCII_FOR.get(grapheme);
  if (standIn) return standIn;
  // This form puts a letter first and its accents after it.
  const letter = grapheme.normalize('NFD').charAt(0);
  const kept = ONLY_ASCII.test(letter) ? letter : '';
  return kept.padEnd(widthOf(grapheme), '?');
}

/** The nearest ASCII of the same width, so that columns stay aligned. */
export function toAscii(text: string): string {
  if (ONLY_ASCII.test(text)) return text;
  return graphemes(text).map(findNearestAscii).join('');
}

const LINES_BLOCKS_AND_SHAPES = /[\u2500-\u25ff]/g;

const STAND_INS = {
  // Consolas and Lucida Console are sure to have only the glyphs of Microsoft's list WGL4.
  windows: mapStandIns({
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
  linux: mapStandIns({ _: '▁▂', '▒': '▀▄▃▅', '█': '▆', '■': '▇' }),
};

/** The text in glyphs that the terminal has, at the same width. */
export function fitToRepertoire(text: string, repertoire: Repertoire): string {
  if (repertoire === 'full') return text;
  if (repertoire === 'ascii') return toAscii(text);
  return text.replace(LINES_BLOCKS_AND_SHAPES, (glyph) => STAND_INS[repertoire].get(glyph) ?? glyph);
}
