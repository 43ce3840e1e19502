import type { Key } from './keys.js';

/** Key repeat is at least this quick, and nobody means a key three times over at such a pace. */
const REPEAT_MS = 150;
/** The longest usual wait before a held key begins to repeat. */
const FIRST_REPEAT_MS = 750;
/** Keys are handled for this long at a time, so that a flood of them cannot hold back Ctrl+C or the screen. */
const SLICE_MS = 12;

interface Pressed {
  readonly key: Key;
  /** `maybe` is a second press, which only a third can show to be a repeat. */
  isHeld: 'no' | 'maybe' | 'yes';
  readonly at: number;
}

export interface KeyHandler {
  /** Whether a held key must not do what this one would. */
  needsFreshPress(key: Key): boolean;
  /** The keys after this one wait for a promise that it gives. */
  press(key: Key): Promise<void> | undefined;
  interrupt(): void;
}

/** Hands keys on one at a time and in order, but for Ctrl+C, and tells a held key from a pressed one. */
export class KeyQueue {
  #waiting: Pressed[] = [];
  #next = 0;
  #last: Pressed | undefined;
  #handler: KeyHandler | undefined;
  #isBlocked = false;
  #timer: NodeJS.Timeout | undefined;

  /** Until there is a handler, keys wait. */
  setHandler(handler: KeyHandler | undefined): void {
    this.#handler = handler;
    clearTimeout(this.#timer);
    if (handler && this.#waiting.length > 0) this.#timer = setTimeout(() => this.#run(), 0);
  }

  /** Takes the keys of one read. */
  add(keys: readonly Key[]): void {
    const isBehind = this.#waiting.length - this.#next > 1;
    // A terminal sends no news of a key's release. A held key shows only as the same key, alone, again and again.
    const isAlone = keys.every(({ name, at }) => !at && name === keys[0]?.name);
    for (const key of keys) this.#note(key, isAlone);
    if (!isBehind) this.#run();
    if (keys.some(({ name }) => name === 'ctrl+c')) this.#handler?.interrupt();
  }

  #note(key: Key, isAlone: boolean): void {
    const at = performance.now();
    const last = isAlone && this.#last?.key.name === key.name ? this.#last : undefined;
    // One stop is all that a doubled Ctrl+Z means.
    if (key.name === 'ctrl+z' && this.#waiting.at(-1)?.key.name === key.name) return;
    const gap = last ? at - last.at : Number.POSITIVE_INFINITY;
    if (last?.isHeld === 'maybe' && gap < REPEAT_MS) last.isHeld = 'yes';
    const isHeld = gap < REPEAT_MS && last?.isHeld === 'yes' ? 'yes' : gap < FIRST_REPEAT_MS ? 'maybe' : 'no';
    this.#last = { key, isHeld, at };
    this.#waiting.push(this.#last);
  }

  #run(): void {
    clearTimeout(this.#timer);
    const deadline = performance.now() + SLICE_MS;
    while (this.#handler && !this.#isBlocked) {
      const pressed = this.#waiting[this.#next];
      if (!pressed) break;
      const isDoubted = pressed.isHeld !== 'no' && this.#handler.needsFreshPress(pressed.key);
      const wait =
        isDoubted && pressed.isHeld === 'maybe' && pressed === this.#last
          ? pressed.at + REPEAT_MS - performance.now()
          : 0;
      if (wait > 0 || performance.now() > deadline) {
        this.#timer = setTimeout(() => this.#run(), Math.max(0, wait));
        return;
      }
      if (++this.#next === this.#waiting.length) [this.#waiting, this.#next] = [[], 0];
      if (isDoubted && pressed.isHeld === 'yes') continue;
      const working = this.#handler.press(pressed.key);
      this.#isBlocked = working !== undefined;
      working?.finally(() => {
        this.#isBlocked = false;
        this.#run();
      });
    }
  }
}
