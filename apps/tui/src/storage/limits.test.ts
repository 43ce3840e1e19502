import { expect, it, vi } from 'vitest';
import { matchFrom } from '../../test/support/play-out.js';
import { newHome } from '../../test/support/run.js';
import { parseRecord } from '../core/records/parse-record.js';
import { summarise } from '../core/records/summary.js';
import { eyesHaveIt } from '../games/eyes/game.js';
import { FileArchive } from './archive.js';
import { DataFolder } from './data-folder.js';
import { DiskFiles } from './node/disk-files.js';

const OPENING = summarise(matchFrom(eyesHaveIt, '[2 2]'));

/** Each turn is lost on its first roll, so the game never ends. */
const withMoves = (count) => ({ ...OPENING, record: { ...OPENING.record, moves: new Array(count).fill('[2 2]') } });

function newFolder() {
  const warn = vi.fn();
  return { folder: new DataFolder(new DiskFiles(newHome()), { warn, withdraw: vi.fn() }), warn };
}

it('keeps the last readable save of a game that passes 100,000 moves, and says so once', () => {
  const { folder, warn } = newFolder();
  const archive = new FileArchive(folder, [eyesHaveIt]);
  const results = [100_000, 100_001, 100_002].map((count) => archive.save(withMoves(count)));
  expect(results).toEqual(['saved', 'failed', 'failed']);
  expect([...archive.all()].map(({ record }) => record.moves.length)).toEqual([100_000]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('100,000 moves')]]);
});

it('refuses a record past the limit, and names the limit', () => {
  expect(() => parseRecord(withMoves(100_001).record)).toThrow('has more than 100,000 moves');
});

it('never writes a file that is too large to read', () => {
  const { folder } = newFolder();
  // With a line for each number this is over 5 MB, and without it is not.
  const many = { numbers: new Array(1_000_000).fill(1) };
  folder.writeJson('a.json', many);
  expect(() => folder.writeJson('a.json', { text: 'x'.repeat(5_000_000) })).toThrow('over 5 MB');
  expect(folder.readJson('a.json').numbers).toHaveLength(1_000_000);
});
