import { BOLD, type Colour, DIM, FOREGROUND, findNearestColour, INVERSE, type Style, TONES } from './palette.js';

/** The second number of a code that gives a colour as red, green and blue. */
const RGB = 2;

/** Black, red, green, yellow, blue, magenta and cyan, as the palette has them. White is the terminal's own colour. */
const NAMED: readonly Colour[] = ['muted', 'bad', 'good', 'accent', 'coach', 'coral', 'coach'];

/** The codes 30 to 37, and 90 to 97 for the bright ones. Their last digit says which. */
const isNamedColour = (code: number): boolean => (code >= 30 && code <= 37) || (code >= 90 && code <= 97);

/** `spelled` is the numbers of one escape code, such as "38;2;199;127;10". */
function applyCode(style: Style, spelled: string): Style {
  const [code = 0, kind, red = 0, green = 0, blue = 0] = spelled.split(';').map(Number);
  if (code === BOLD) return { ...style, bold: true };
  if (code === DIM) return { ...style, fg: 'muted' };
  if (code === INVERSE) return { ...style, ...TONES.chosen };
  if (kind === RGB) {
    const colour = findNearestColour(red, green, blue);
    return code === FOREGROUND ? { ...style, fg: colour } : { ...style, bg: colour };
  }
  return isNamedColour(code) ? { ...style, fg: NAMED[code % 10] } : style;
}

const known = new Map<string, Style>();

/** The style of a <Text>, from its escape codes. Any colour becomes the palette's nearest, which every terminal can show. */
export function readStyle(codes: string): Style {
  const remembered = known.get(codes);
  if (remembered) return remembered;
  let style: Style = {};
  for (const spelled of codes.match(/[\d;]+/g) ?? []) style = applyCode(style, spelled);
  known.set(codes, style);
  return style;
}
