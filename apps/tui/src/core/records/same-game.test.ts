import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeCopies } from './same-game.js';

const files = fc.array(
  fc.record({
    startedAt: fc.constantFrom('a', 'b'),
    moves: fc.array(fc.constantFrom('1', '1 2', '12'), { maxLength: 3 }),
    coached: fc.boolean(),
  }),
);

it('keeps exactly the records that no other goes on from, once each, and loses no file and no mark', () => {
  const property = fc.property(files, (records) => {
    const games = mergeCopies(records.map((record, id) => ({ record: { ...record, id, dice: { kind: 'real' } } })));
    const line = ({ startedAt, moves }) => `${startedAt}/${moves.map((move) => `${move}/`).join('')}`;
    const lines = [...new Set(records.map(line))];
    const ends = lines.filter((each) => !lines.some((other) => other !== each && other.startsWith(each)));
    expect(games.map(({ record }) => line(record)).sort()).toEqual(ends.sort());
    expect(games.flatMap(({ record, copies = [] }) => [record.id, ...copies]).sort((a, b) => a - b)).toEqual([
      ...records.keys(),
    ]);
    for (const { record, copies = [] } of games)
      expect(record.coached).toBe([record.id, ...copies].some((id) => records[id].coached));
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
