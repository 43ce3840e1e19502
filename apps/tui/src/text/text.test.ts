import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { fit, widthOf } from './cells.js';
import { percent, withCommas } from './phrases.js';
import { toAscii } from './repertoire.js';
import { textOf, wrap } from './rich.js';
import { printable, safeJson } from './safe.js';

const texts = fc.string({ unit: fc.constantFrom(...'ab  é李🎲─●', 'e\u0308', '👩‍👩‍👧'), maxLength: 60 });
const CONTROLS = [...Array(0xa0).keys()].filter((code) => code < 0x20 || code >= 0x7f);
const holds = (...args) => fc.assert(fc.property(...args), { seed: 3 });

it('measures its own symbols as string-width does', () => {
  for (let code = 0x20; code < 0x2700; code++) {
    const character = printable(String.fromCharCode(code));
    expect([code, widthOf(character)]).toEqual([code, stringWidth(character)]);
  }
});

it('fits any text to exactly a width', () => {
  holds(texts, fc.integer({ min: 0, max: 30 }), (text, width) => stringWidth(fit(text, width)) === width);
});

it('wraps within a width and loses nothing but spaces', () => {
  holds(texts, fc.integer({ min: 2, max: 30 }), (text, width) => {
    const lines = wrap(text, width).map(textOf);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });
});

it('turns any text into ASCII of the same width', () => {
  holds(texts, (text) => /^[ -~]*$/.test(toAscii(text)) && toAscii(text).length === stringWidth(text));
});

it('writes JSON in ASCII that reads back the same', () => {
  holds(
    fc.string({ unit: 'binary' }),
    (text) => /^[ -~]*$/.test(safeJson(text)) && JSON.parse(safeJson(text)) === text,
  );
});

it('never rounds a chance to a certainty', () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map((chance) => percent(chance))).toEqual([
    '0.0%',
    '<0.1%',
    '50.0%',
    '>99.9%',
    '100.0%',
  ]);
});

it('groups thousands', () => {
  expect([withCommas(1234567), withCommas(1234.56789, 4), withCommas(999)]).toEqual(['1,234,567', '1,234.5679', '999']);
});

it('lets no control or direction mark through', () => {
  const marks = String.fromCharCode(...CONTROLS, 0x202e, 0x2028);
  expect(printable(`a${marks}é`)).toBe(`a${'?'.repeat(marks.length)}é`);
});
