import { WriteStream } from 'node:tty';
import type { Colours } from '../../ui/paint/capabilities.js';

type Environment = Readonly<Record<string, string | undefined>>;

const FORCED: Readonly<Record<string, Colours>> = { 0: 'none', false: 'none', 1: 16, 2: 256, 3: 'millions' };
const BY_BITS: Readonly<Record<number, Colours>> = { 4: 16, 8: 256, 24: 'millions' };

function detectColours(env: Environment): Colours {
  const term = env.TERM ?? '';
  // The Linux console and GNU Screen pass on a COLORTERM that they inherit, and cannot do what it says.
  if (/^linux\b/.test(term)) return 16;
  // tmux may call itself screen too, and it can.
  if (term.startsWith('screen') && !env.TMUX) return term.includes('256') ? 256 : 16;
  if (/^(alacritty|foot|wezterm|contour|rio|xterm-(kitty|ghostty))\b|-direct$/.test(term)) return 'millions';
  if (env.COLORTERM === 'truecolor' || env.COLORTERM === '24bit') return 'millions';
  if (term.includes('256')) return 256;
  // Node would read CI as "no colour" and TMUX as "plenty", and neither says what this terminal can do.
  const { FORCE_COLOR: _force, NO_COLOR: _none, CI: _ci, TMUX: _tmux, ...rest } = env;
  return BY_BITS[WriteStream.prototype.getColorDepth(rest)] ?? 'none';
}

/** How many colours to draw with. */
export function chooseColours(env: Environment): Colours {
  if (env.NO_COLOR) return 'none';
  if (!env.FORCE_COLOR) return detectColours(env);
  const colours = FORCED[env.FORCE_COLOR];
  if (colours) return colours;
  const detected = detectColours(env);
  return detected === 'none' ? 16 : detected;
}
