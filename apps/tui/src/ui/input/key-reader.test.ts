import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { KeyReader } from './key-reader.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Reads each string, and waits each number of milliseconds. */
function keysFrom(...steps) {
  const keys = [];
  const reader = new KeyReader((read) => keys.push(...read));
  for (const step of [...steps, 5000]) typeof step === 'string' ? reader.read(step) : vi.advanceTimersByTime(step);
  return keys;
}

const namesFrom = (...steps) =>
  keysFrom(...steps)
    .map(({ name }) => name)
    .join(' ');

const SENT = [
  ['\x1b[C', 'right'],
  ['\x1bOA', 'up'],
  ['\x1b[1;5D', 'left'],
  ['\x1b[6~', 'pagedown'],
  ['\x1b[7~', 'home'],
  ['\x1b[3~', 'delete'],
  ['\x1bOs', '3'],
  ['\x1bOM', 'enter'],
  ['\x1bOm', '-'],
  ['\x1b[51u', '3'],
  ['\x1b[57402u', '3'],
  ['\x1b[57414u', 'enter'],
  ['\x1b[57418u', 'right'],
  ['\x1b[27;2;72~', 'h'],
  ['\x1b[99;5u', 'ctrl+c'],
  ['３', '3'],
  ['٣', '3'],
  ['३', '3'],
  ['Ｈ', 'h'],
  ['\x0c', 'ctrl+l'],
  ['\x1b[<0;10;5M', 'click'],
  ['\x1b[<65;10;5M', 'wheeldown'],
  ['\x1b[M *%', 'click'],
  ['\x1b[<0;10;5m', ''],
  ['\x1b[15~', ''],
  ['\x1b[[A', ''],
  ['\x1b[2$', ''],
  ['\x1b[I', 'focus'],
  ['\x1b[O', 'blur'],
  ['\x1b[M \xc8%', 'click'],
  ['\x1b[200~q\x1b[C\x1b[201~', 'paste'],
];

it.each(SENT)('reads %j as "%s"', (sent, name) => {
  expect(namesFrom(sent)).toBe(name);
});

it('reads the same keys however they are cut into pieces up to 100 ms apart', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...SENT), { maxLength: 6 }),
    fc.infiniteStream(fc.option(fc.nat(100))),
    (sent, waits) => {
      const steps = [''];
      for (const character of sent.map(([text]) => text).join('')) {
        steps[steps.length - 1] += character;
        const wait = waits.next().value;
        if (wait !== null) steps.push(wait, '');
      }
      expect(namesFrom(...steps.filter((step) => step !== ''))).toBe(
        sent
          .map(([, name]) => name)
          .filter(Boolean)
          .join(' '),
      );
    },
  );
  fc.assert(property, { seed: 2, numRuns: 500 });
});

it.each([
  [['\x1b'], 'escape'],
  [['\x1b\x7f'], 'alt+backspace'],
  [['\x1bq'], 'alt+q'],
  [['\x1b\x1b[A'], 'up'],
  [['\x1b', 10, 'q'], 'escape q'],
  [['\x1b', 10, '\x1b[A'], 'escape up'],
  [['\x1b', 400, '[C'], 'escape right'],
  [['\x1b[1;', 400, '5C'], 'right'],
  [['\x1b[<65;1', 5000, '0;5M'], 'wheeldown'],
  [['\x1b[<0', 5000, ';10', 5000, ';5m7'], '7'],
  [['\x1b[', 5000, '<0;10;5m'], ''],
  [['\x1b', 5000, '[<0;1', 50, '0;5m'], 'escape'],
  [['\x1b[M#', 5000, '15'], ''],
  [['\x1b[M#', 5000, '\r'], 'enter'],
  [['\x1b[', 5000, 'q'], 'q'],
  [['\x1bO', 5000, 'q'], 'q'],
  [['\x1b\x03'], 'escape ctrl+c'],
  [['\x1b[1', '\x03'], 'ctrl+c'],
  [['\x1b[200~never ends', '\x03'], 'ctrl+c paste'],
])('reads %j as %s', (steps, names) => {
  expect(namesFrom(...steps)).toBe(names);
});

it('keeps the text of a character, the start of a long paste, and the place of a click', () => {
  expect(keysFrom('Ｈ🎲\x1b[200~', 'x'.repeat(1e6), '\x1b[201~\x1b[<0;10;5M')).toMatchObject([
    { text: 'Ｈ' },
    { text: '🎲' },
    { text: 'x'.repeat(4000) },
    { at: { x: 9, y: 4 } },
  ]);
});
