import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { KeyQueue } from './key-queue.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

/** The keys that get through, when a result shows from the first key on. A number is a wait. */
function pressed(...steps) {
  const [queue, names] = [new KeyQueue(), []];
  queue.setHandler({
    needsFreshPress: ({ name }) => name === 'enter' && names.length > 0,
    press: ({ name }) => void names.push(name),
  });
  for (const step of [...steps, 1000])
    typeof step === 'number' ? vi.advanceTimersByTime(step) : queue.add(step.split(' ').map((name) => ({ name })));
  return names.join(' ');
}

const repeats = (every) => new Array(40).fill([every, 'enter']).flat();

it.each([
  [33, 33],
  [250, 33],
  [500, 33],
  [660, 40],
  [500, 100],
])('a key held past a result, repeating after %i ms and then every %i, does nothing more', (delay, every) => {
  expect(pressed('enter', delay, 'enter', ...repeats(every))).toBe('enter');
});

it('takes the key once it is let go and pressed again', () => {
  expect(pressed('enter', 500, 'enter', ...repeats(33), 300, 'enter')).toBe('enter enter');
});

it('takes a second press, and keeps the keys after it in order', () => {
  expect(pressed('enter', 300, 'enter', 20, 'x')).toBe('enter enter x');
});

it('takes keys that were typed ahead', () => {
  expect(pressed('enter 2 enter enter enter')).toBe('enter 2 enter enter enter');
});

it('lets Ctrl+C past a flood of keys', () => {
  const [queue, interrupt, press] = [new KeyQueue(), vi.fn(), vi.fn(() => void vi.advanceTimersByTime(1))];
  queue.setHandler({ needsFreshPress: () => false, press, interrupt });
  for (let read = 0; read < 25; read++) queue.add(new Array(4000).fill({ name: 'x' }));
  queue.add([{ name: 'ctrl+c' }]);
  expect([interrupt.mock.calls.length, press.mock.calls.length < 50]).toEqual([1, true]);
});
