import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { eyesHaveIt } from '../../games/eyes/game.js';
import { table } from '../../games/eyes/table.js';
import { newRecord } from '../../match/new-record.js';
import { Session } from '../../match/session.js';
import { createSetup } from '../../match/setup.js';
import { Pacer } from './pacer.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

function paced(people, speed = 'normal') {
  const club = { games: [eyesHaveIt], archive: { save: () => 'saved' }, tables: () => undefined };
  const session = new Session(
    club,
    newRecord(eyesHaveIt, createSetup(eyesHaveIt, { people }), { kind: 'scripted', faces: [5, 6, 4, 5, 1, 2] }),
  );
  const pacer = new Pacer(session, table, speed, () => {});
  pacer.run();
  return { session, pacer };
}

it('saves a roll at once and shows it after about half a second', () => {
  const { session, pacer } = paced(['A', 'B']);
  pacer.roll();
  vi.advanceTimersByTime(400);
  expect([session.match.record.moves, pacer.shown.record.moves]).toEqual([['[5 6]'], []]);
  vi.advanceTimersByTime(200);
  expect([pacer.shown.record.moves, pacer.isBusy, vi.getTimerCount()]).toEqual([['[5 6]'], false, 0]);
});

it('ignores Enter for about 250 ms after the dice land by themselves', () => {
  const { pacer } = paced(['A', 'B']);
  pacer.roll();
  vi.advanceTimersByTime(700);
  expect(pacer.isLateSkip('enter')).toBe(true);
  vi.advanceTimersByTime(100);
  expect(pacer.isLateSkip('enter')).toBe(false);
});

it('takes Enter at once after a skip', () => {
  const { pacer } = paced(['A', 'B']);
  pacer.roll();
  pacer.skip();
  expect([pacer.isBusy, pacer.isLateSkip('enter')]).toEqual([false, false]);
});

it("skips the rest of the computer's turn and no more", () => {
  const { pacer } = paced(['A']);
  vi.advanceTimersByTime(600);
  pacer.skip();
  expect(pacer.shown.record.moves).toEqual(['[5 6]', 'roll', '[4 5]', 'hold']);
});

it('waits while paused', () => {
  const { session, pacer } = paced(['A']);
  pacer.pause();
  vi.advanceTimersByTime(60_000);
  expect(session.match.record.moves).toEqual([]);
});

it('has no tumble and no pause at instant', () => {
  const { pacer } = paced(['A'], 'instant');
  pacer.roll();
  expect([pacer.shown.record.moves.length, pacer.isLateSkip('enter'), vi.getTimerCount()]).toEqual([5, false, 0]);
});
