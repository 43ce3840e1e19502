import type { Preferences } from '../../core/settings/settings.js';
import type { Repertoire } from '../../text/repertoire.js';

export type Colours = 'none' | 16 | 256 | 'millions';

/** What the terminal can draw. */
export interface Capabilities {
  readonly colours: Colours;
  readonly repertoire: Repertoire;
  /** Whether a cell can be split into two square pixels. */
  readonly halfBlocks: boolean;
  /** Whether wood, felt and ivory are filled in. Otherwise everything is drawn in outline. */
  readonly solid: boolean;
}

/** What the terminal offers, less what the settings turn off. */
export function chooseCapabilities(
  offered: Pick<Capabilities, 'colours' | 'repertoire'>,
  settings: Preferences,
): Capabilities {
  const colours = settings.colour === 'off' ? 'none' : offered.colours;
  const repertoire = settings.symbols === 'ascii' ? 'ascii' : offered.repertoire;
  const halfBlocks = repertoire === 'full' || repertoire === 'windows';
  const hasManyColours = colours === 256 || colours === 'millions';
  return { colours, repertoire, halfBlocks, solid: halfBlocks && hasManyColours };
}
