import type { Tone } from '../../text/rich.js';
import type { Capabilities } from './capabilities.js';

const DIM = 2;

/** Each colour as RGB, as one of 256, and as the code that it takes in an outline drawing, if any. */
const PALETTE = {
  wood: [0x7d4f28, 94, 33],
  woodLight: [0x9d6836, 137, 33],
  woodDark: [0x57351a, 237, DIM],
  well: [0x21150d, 233],
  brass: [0xd9ae6c, 180],
  felt: [0x15553b, 22],
  feltDark: [0x0e3f2b, 234, DIM],
  feltText: [0xa8d5bb, 151],
  ivory: [0xf5edd8, 230],
  ivoryShade: [0xcbbd9c, 187],
  dull: [0x8b806c, 245, DIM],
  dullShade: [0x6b6150, 241, DIM],
  ink: [0x2a1c12, 234],
  gold: [0xf7bb3d, 214],
  goldShade: [0xc48a1b, 172],
  wine: [0x6e1f1f, 52],
  red: [0xd0342c, 160, 91],
  coral: [0xffa08f, 217, 91],
  // These go on the terminal's own background, so they are mid-tones that read on both dark and light.
  accent: [0xc77f0a, 172],
  good: [0x2e9e58, 35],
  bad: [0xe0544b, 167, 91],
  coach: [0x3d8ddb, 32, 94],
  muted: [0x80848e, 244],
} as const satisfies Record<string, readonly [number, number, number?]>;

export type Colour = keyof typeof PALETTE;

export const COLOURS = Object.keys(PALETTE) as readonly Colour[];

export interface Style {
  readonly fg?: Colour | undefined;
  /** Left out, the background stays as it is. */
  readonly bg?: Colour | undefined;
  readonly bold?: boolean;
}

export const TONES: Readonly<Record<Tone, Style>> = {
  plain: {},
  strong: { bold: true },
  muted: { fg: 'muted' },
  accent: { fg: 'accent', bold: true },
  good: { fg: 'good', bold: true },
  bad: { fg: 'bad', bold: true },
  coach: { fg: 'coach', bold: true },
  'on-felt': { fg: 'ivory' },
  chosen: { fg: 'ink', bg: 'gold', bold: true },
};

/** For the colour props of a <Text>. */
export const hexOf = (colour: Colour): string => `#${PALETTE[colour][0].toString(16).padStart(6, '0')}`;

export function nearestColour(red: number, green: number, blue: number): Colour {
  function distance(colour: Colour): number {
    const [rgb] = PALETTE[colour];
    return Math.hypot((rgb >> 16) - red, ((rgb >> 8) & 255) - green, (rgb & 255) - blue);
  }
  return COLOURS.reduce((best, colour) => (distance(colour) < distance(best) ? colour : best));
}

function colourCode(layer: 38 | 48, colour: Colour, { colours }: Capabilities): string {
  const [rgb, indexed] = PALETTE[colour];
  return colours === 256 ? `${layer};5;${indexed}` : `${layer};2;${rgb >> 16};${(rgb >> 8) & 255};${rgb & 255}`;
}

/**
 * An outline drawing has no backgrounds but gold, which marks what is chosen. Bold would brighten any of the 16 colours
 * past reading on a light background, so text is bold or coloured, never both.
 */
function outlineCodes({ fg, bg, bold }: Style, { colours }: Capabilities): (number | false | undefined)[] {
  if (bg === 'gold') return colours === 'none' ? [7] : [30, 103];
  const code = fg && (PALETTE[fg] as readonly number[])[2];
  return code === DIM || (code && colours !== 'none') ? [code] : [bold && 1];
}

/** The escape code that sets exactly this style. */
export function escapeFor(style: Style, terminal: Capabilities): string {
  const { fg, bg, bold } = style;
  const codes = terminal.solid
    ? [bold && 1, fg && colourCode(38, fg, terminal), bg && colourCode(48, bg, terminal)]
    : outlineCodes(style, terminal);
  return `\x1b[${['0', ...codes].filter(Boolean).join(';')}m`;
}
