/** The six faces of a die, ascending. */
export const FACES = Object.freeze([1, 2, 3, 4, 5, 6] as const);

/** What one die shows. */
export type Face = (typeof FACES)[number];

/** What two dice show, in the order they were thrown. */
export type Pair = readonly [Face, Face];

/** What one or two dice show. */
export type Roll = readonly [Face] | Pair;

/** How many dice are thrown. */
export type DiceCount = Roll['length'];

/** Whether a value is a whole number from 1 to 6. */
export function isFace(value: unknown): value is Face {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= 6;
}

export function toFace(value: unknown): Face {
  if (isFace(value)) return value;
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new RangeError(`A face is a whole number from 1 to 6, not ${shown}.`);
}

function checkRoll(faces: unknown): Roll {
  if (!Array.isArray(faces)) throw new TypeError('A roll is an array of one or two faces, such as [3, 5].');
  if (faces.length === 1) return [toFace(faces[0])];
  if (faces.length === 2) return [toFace(faces[0]), toFace(faces[1])];
  throw new RangeError(`A roll has one or two faces, not ${faces.length}.`);
}

/** Checks one or two faces and gives a frozen copy. Throws a `TypeError` or `RangeError` that names the fault. */
export function toRoll(faces: unknown): Roll {
  return Object.freeze(checkRoll(faces));
}

/** The sum of a roll's faces. */
export function totalOf(roll: Roll): number {
  const faces = checkRoll(roll);
  return faces[0] + (faces[1] ?? 0);
}

/** White space, a comma, a plus, or a dash between two digits. Any other dash is a minus sign, and is refused. */
const SEPARATORS = /[\s,+]|(?<=\d)-(?=\d)/g;

function parseFace(character: string): Face {
  const isDigit = /\d/.test(character);
  return toFace(isDigit ? Number(character) : character);
}

/** Reads faces as people type them: `"1 1 3 4"`, `"1,1,3,4"` or `"11 34"`. Throws a `RangeError` on anything else. */
export function parseFaces(text: string): readonly Face[] {
  if (typeof text !== 'string') throw new TypeError('Faces are parsed from a string, such as "3 5".');
  const characters = [...text.replace(SEPARATORS, '')];
  return Object.freeze(characters.map(parseFace));
}
