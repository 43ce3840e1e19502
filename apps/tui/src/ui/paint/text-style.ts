import { type Colour, nearestColour, type Style, TONES } from './palette.js';

const PLAIN: Style = {};

// Red, green, yellow, blue, magenta and cyan, as the palette has them. Black and white would vanish on some background.
const NAMED: readonly (Colour | undefined)[] = ['muted', 'bad', 'good', 'accent', 'coach', 'coral', 'coach'];

function withCode(style: Style, [code = 0, kind, red = 0, green = 0, blue = 0]: readonly number[]): Style {
  if (code === 1) return { ...style, bold: true };
  if (code === 2) return { ...style, fg: 'muted' };
  if (code === 7) return { ...style, ...TONES.chosen };
  if (kind === 2) return { ...style, [code === 38 ? 'fg' : 'bg']: nearestColour(red, green, blue) };
  return /^[39][0-7]$/.test(String(code)) ? { ...style, fg: NAMED[code % 10] } : style;
}

const known = new Map<string, Style>();

/** The style of a <Text>, from its escape codes. Any colour becomes the palette's nearest, which every terminal can show. */
export function styleFrom(codes: string): Style {
  const style =
    known.get(codes) ??
    (codes.match(/[\d;]+/g) ?? []).map((code) => code.split(';').map(Number)).reduce(withCode, PLAIN);
  known.set(codes, style);
  return style;
}
