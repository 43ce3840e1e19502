import { expect, it, onTestFinished, vi } from 'vitest';
import { deleteGame } from './history.js';

it("keeps today's first attempt at a daily game, and lets practice and past days go", () => {
  vi.setSystemTime('2030-01-02T23:59:00Z');
  onTestFinished(() => vi.useRealTimers());
  const removed = [];
  const remove = (id, date, counts) =>
    deleteGame({ remove: (each) => removed.push(each) }, { record: { id, daily: { date, counts } } });
  expect(() => remove('first', '2030-01-02', true)).toThrow(/stays until tomorrow/);
  remove('practice', '2030-01-02', false);
  remove('yesterday', '2030-01-01', true);
  expect(removed).toEqual(['practice', 'yesterday']);
});
