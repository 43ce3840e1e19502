import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shutTheBox } from '../../games/box/game.js';
import { AnswerReader } from './answer-reader.js';

// One move begins as another does.
const MOVES = ['1', '1 2', '12'];

function readInPieces(text, size, count) {
  const reader = new AnswerReader(shutTheBox, { count, listMoves: () => MOVES });
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length && reader.wrongLine === undefined; start += size) {
    reader.read(bytes.subarray(start, start + size));
  }
  reader.readLastLine();
  return { answers: [...reader.answers], wrongLine: reader.wrongLine };
}

it('reads the same answers however the lines end, and wherever the output is cut', () => {
  const line = fc.record({ place: fc.nat(2), end: fc.constantFrom('\n', '\r\n', ' \n') });
  const law = fc.property(fc.array(line), fc.integer({ min: 1, max: 20 }), fc.boolean(), (lines, size, isTrimmed) => {
    const text = lines.map(({ place, end }) => MOVES[place] + end).join('');
    expect(readInPieces(isTrimmed ? text.trimEnd() : text, size, lines.length)).toEqual({
      answers: lines.map(({ place }) => place),
      wrongLine: undefined,
    });
  });
  fc.assert(law, { seed: 35 });
});

it.each([1, 100])('stops at a wrong line, and keeps its letters whole, in pieces of %i', (size) => {
  expect(readInPieces('12\n1 2 é\n1\n', size, 3)).toEqual({ answers: [2], wrongLine: '1 2 é' });
  expect(readInPieces('12\n\n1\n', size, 1)).toEqual({ answers: [2], wrongLine: '1' });
});
