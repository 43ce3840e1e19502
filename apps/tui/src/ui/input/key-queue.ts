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

/** Judges a key by how soon it follows the same key. */
function judgeHolding(previous: Pressed | undefined, at: number): Pressed['isHeld'] {
  if (!previous) return 'no';
  const gap = at - previous.at;
  if (gap < REPEAT_MS && previous.isHeld !== 'no') return 'yes';
  return gap < FIRST_REPEAT_MS ? 'maybe' : 'no';
}

/** Hands keys on one at a time and in order, and tells a held key from a pressed one. Ctrl+C jumps the queue. */
export class KeyQueue {
  #waiting: Pressed[] = [];
  /** The index of the next key to hand on. Taking keys off the front of a long array would be slow. */
  #next = 0;
  #last: Pressed | undefined;
  #handler: KeyHandler | undefined;
  #isBlocked = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Until there is a handler, keys wait. */
  setHandler(handler: KeyHandler | undefined): void {
    this.#handler = handler;
    clearTimeout(this.#timer);
    if (handler && this.#waiting.length > 0) this.#runAfter(0);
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
    // One stop is all that a doubled Ctrl+Z means.
    if (key.name === 'ctrl+z' && this.#waiting.at(-1)?.key.name === 'ctrl+z') return;
    const at = performance.now();
    const previous = isAlone && this.#last?.key.name === key.name ? this.#last : undefined;
    const isHeld = judgeHolding(previous, at);
    // This press settles the doubt about the one before it.
    if (previous && isHeld === 'yes') previous.isHeld = 'yes';
    this.#last = { key, isHeld, at };
    this.#waiting.push(this.#last);
  }

  #runAfter(milliseconds: number): void {
    this.#timer = setTimeout(() => this.#run(), milliseconds);
  }

  #run(): void {
    clearTimeout(this.#timer);
    const deadline = performance.now() + SLICE_MS;
    while (this.#handler && !this.#isBlocked) {
      const pressed = this.#waiting[this.#next];
      if (!pressed) return;
      const isDoubted = pressed.isHeld !== 'no' && this.#handler.needsFreshPress(pressed.key);
      const wait = isDoubted ? this.#timeUntilSure(pressed) : 0;
      if (wait > 0 || performance.now() > deadline) {
        this.#runAfter(wait);
        return;
      }
      this.#advance();
      if (isDoubted && pressed.isHeld === 'yes') continue;
      const work = this.#handler.press(pressed.key);
      if (work) this.#blockUntil(work);
    }
  }

  /** How long to wait for the press that would show this one to be a repeat. */
  #timeUntilSure(pressed: Pressed): number {
    if (pressed.isHeld !== 'maybe' || pressed !== this.#last) return 0;
    return Math.max(0, pressed.at + REPEAT_MS - performance.now());
  }

  #advance(): void {
    this.#next++;
    if (this.#next < this.#waiting.length) return;
    this.#waiting = [];
    this.#next = 0;
  }

  #blockUntil(work: Promise<void>): void {
    this.#isBlocked = true;
    work.finally(() => {
      this.#isBlocked = false;
      this.#run();
    });
  }
}
