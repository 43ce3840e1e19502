import { expect, it, onTestFinished, vi } from 'vitest';
import { matchFrom } from '../../test/support/play-out.js';
import { newHome } from '../../test/support/run.js';
import { summarise } from '../core/records/summary.js';
import { shutTheBox } from '../games/box/game.js';
import { DataFolder } from './data-folder.js';
import { DiskFiles } from './node/disk-files.js';
import { SummaryCache } from './summary-cache.js';

const LOST = summarise(matchFrom(shutTheBox, '[1 1], 2, [1 1]'));
const named = (id) => ({ ...LOST, record: { ...LOST.record, id } });
const makeIds = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
const openCache = (files, notices = {}) => new SummaryCache(new DataFolder(files, notices));
const countFound = (cache, ids) => ids.filter((id) => cache.find(id)?.summary.scores[0] === 43).length;

it('gives back a summary that is not written yet', () => {
  const cache = openCache(new DiskFiles(newHome()));
  cache.add(named('a'));
  expect(countFound(cache, ['a', 'b'])).toBe(1);
});

it('keeps what another copy of Boxcars wrote meanwhile', () => {
  const files = new DiskFiles(newHome());
  const one = openCache(files);
  const other = openCache(files);
  // So many that both copies write to the same files.
  const ones = makeIds('one', 30);
  const others = makeIds('other', 30);
  expect(countFound(other, ones)).toBe(0);
  for (const id of ones) one.add(named(id));
  for (const id of others) other.add(named(id));
  one.writeAllWaiting();
  other.writeAllWaiting();
  expect(countFound(openCache(files), [...ones, ...others])).toBe(60);
});

it('writes most of a long run without being asked, so that a kill loses little', () => {
  const files = new DiskFiles(newHome());
  const cache = openCache(files);
  const ids = makeIds('game', 100);
  const clock = vi.spyOn(performance, 'now');
  onTestFinished(() => clock.mockRestore());
  // A game every tenth of a second, so those of the first seven seconds have waited long enough.
  for (const [index, id] of ids.entries()) {
    clock.mockReturnValue(100 * index);
    cache.add(named(id));
  }
  expect(countFound(openCache(files), ids.slice(0, 70))).toBe(70);
});

it('warns of nothing when it cannot be written, and still has its summaries', () => {
  const files = new DiskFiles(newHome());
  vi.spyOn(files, 'write').mockImplementation(() => {
    throw new Error('The disk is full.');
  });
  const warn = vi.fn();
  const cache = openCache(files, { warn });
  cache.add(named('a'));
  cache.writeAllWaiting();
  expect([warn.mock.calls, countFound(cache, ['a'])]).toEqual([[], 1]);
});
