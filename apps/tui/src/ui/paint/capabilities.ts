import type { Preferences } from '../../core/settings/settings.js';

/** What the terminal can draw. */
export interface Capabilities {
  readonly colours: 'none' | 16 | 256 | 'millions';
  readonly ascii: boolean;
  /** Whether wood, felt and ivory are filled in. Otherwise everything is drawn in outline. */
  readonly solid: boolean;
}

function coloursOf(stdout: NodeJS.WriteStream, env: NodeJS.ProcessEnv): Capabilities['colours'] {
  if (env.NO_COLOR) return 'none';
  if (/^(truecolor|24bit)$/.test(env.COLORTERM ?? '')) return 'millions';
  // Node would read CI as "no colour" and TMUX as "plenty", and neither says what this terminal can do.
  const { CI: _ci, TMUX: _tmux, NO_COLOR: _empty, ...rest } = env;
  const bits = /256/.test(env.TERM ?? '') ? 8 : stdout.getColorDepth(rest);
  return bits >= 24 ? 'millions' : bits >= 8 ? 256 : bits >= 4 ? 16 : 'none';
}

export function capabilitiesFor({ colour, symbols }: Preferences): Capabilities {
  const colours = colour === 'off' ? 'none' : coloursOf(process.stdout, process.env);
  const ascii = symbols === 'ascii';
  return { colours, ascii, solid: !ascii && (colours === 256 || colours === 'millions') };
}
