import { WriteStream } from 'node:tty';
import type { Preferences } from '../../core/settings/settings.js';
import { type Repertoire, repertoireOf } from '../../text/repertoire.js';

/** What the terminal can draw. */
export interface Capabilities {
  readonly colours: 'none' | 16 | 256 | 'millions';
  readonly repertoire: Repertoire;
  /** Whether a cell can be split into two square pixels. */
  readonly halfBlocks: boolean;
  /** Whether wood, felt and ivory are filled in. Otherwise everything is drawn in outline. */
  readonly solid: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** The bits of colour of the terminals that Node gets wrong, the first match winning. */
const KNOWN_TERMINALS: readonly (readonly [matches: (term: string, env: Environment) => unknown, bits: number])[] = [
  // These two pass on a COLORTERM that they inherit, and cannot do what it says. tmux may call itself screen, and can.
  [(term) => /^linux\b/.test(term), 4],
  [(term, env) => /^screen.*256/.test(term) && !env.TMUX, 8],
  [(term, env) => /^screen/.test(term) && !env.TMUX, 4],
  [(term) => /^(alacritty|foot|wezterm|contour|rio|xterm-(kitty|ghostty))\b|-direct$/.test(term), 24],
  [(_term, env) => /^(truecolor|24bit)$/.test(env.COLORTERM ?? ''), 24],
  [(term) => /256/.test(term), 8],
];

export function coloursOf(env: Environment): Capabilities['colours'] {
  const { FORCE_COLOR, NO_COLOR, CI: _ci, TMUX: _tmux, ...rest } = env;
  if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 'none';
  // Node would read CI as "no colour" and TMUX as "plenty", and neither says what this terminal can do.
  const found =
    KNOWN_TERMINALS.find(([matches]) => matches(env.TERM ?? '', env))?.[1] ?? WriteStream.prototype.getColorDepth(rest);
  const bits = { 1: 4, 2: 8, 3: 24 }[FORCE_COLOR ?? ''] ?? Math.max(found, FORCE_COLOR ? 4 : 1);
  return bits >= 24 ? 'millions' : bits >= 8 ? 256 : bits >= 4 ? 16 : 'none';
}

export function capabilitiesFor({ colour, symbols }: Preferences): Capabilities {
  const colours = colour === 'off' ? 'none' : coloursOf(process.env);
  const repertoire = repertoireOf(symbols, process);
  const halfBlocks = repertoire === 'full' || repertoire === 'windows';
  return { colours, repertoire, halfBlocks, solid: halfBlocks && (colours === 256 || colours === 'millions') };
}
