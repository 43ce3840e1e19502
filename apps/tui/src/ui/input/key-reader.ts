import { characterKey, chord, type Key, mouseKey, sequenceKey } from './keys.js';

const ESC = '\x1b';
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];

/** How long Esc waits to see whether it began a sequence. The margin over 100 is for a timer that fires early. */
const ESCAPE_MS = 120;
/** What has begun as a sequence or a paste is no key of its own, so it can wait longer for its end. */
const SEQUENCE_MS = 1000;
// Far more than any field holds.
const LONGEST_PASTE = 4000;
const LONGEST_SEQUENCE = 64;

// What follows ESC. The first two are an old-style mouse report and a function key of the Linux console.
const WHOLE = /^(?:\[M(...)|\[\[.|([[O])([0-?]*)[ -#%-/]*([$@-Z\\-~]))/s;
const BEGUN = /^(?:\[M.{0,2}|\[\[|[[O][0-?]*[ -#%-/]*)$/s;

/**
 * Turns what a terminal sends into keys, however it is cut into reads. Ink's own reader waits only 20 ms for the rest of
 * a sequence, and drops the mouse; Node's cannot tell Esc and then a key from a chord.
 */
export class KeyReader {
  readonly #onKeys: (keys: readonly Key[]) => void;
  /** The start of a sequence, from an earlier read. */
  #begun = '';
  #pasted: string | undefined;
  #hasJustGivenEscape = false;
  #timer: NodeJS.Timeout | undefined;

  /** `onKeys` gets the keys of one read together. */
  constructor(onKeys: (keys: readonly Key[]) => void) {
    this.#onKeys = onKeys;
  }

  read(chunk: string): void {
    this.close();
    const keys: Key[] = [];
    let text = this.#joined(chunk, keys).replaceAll('\r\n', '\r');
    this.#begun = '';
    while (text !== '') text = this.#pasted === undefined ? this.#takeKey(text, keys) : this.#takePaste(text, keys);
    if (this.#begun || this.#pasted !== undefined)
      this.#timer = setTimeout(
        () => this.#giveUp(),
        this.#begun === ESC && this.#pasted === undefined ? ESCAPE_MS : SEQUENCE_MS,
      );
    if (keys.length > 0) this.#onKeys(keys);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #joined(chunk: string, keys: Key[]): string {
    const wasLate = this.#hasJustGivenEscape && /^(\[[0-9;<]*[A-Za-z~]|O[A-DFH])/.test(chunk);
    this.#hasJustGivenEscape = false;
    // The rest of a sequence that came too late is still not letters.
    if (wasLate) return ESC + chunk;
    if (this.#begun !== ESC || this.#pasted !== undefined || /^[[O]/.test(chunk)) return this.#begun + chunk;
    keys.push({ name: 'escape' });
    return chunk;
  }

  #giveUp(): void {
    const [begun, text] = [this.#begun, this.#pasted];
    [this.#begun, this.#pasted] = ['', undefined];
    this.#hasJustGivenEscape = begun === ESC;
    if (text !== undefined) this.#onKeys([{ name: 'paste', text }]);
    else if (begun === ESC) this.#onKeys([{ name: 'escape' }]);
  }

  /** Each of these gives the text that is left. */
  #takePaste(text: string, keys: Key[]): string {
    const end = text.indexOf(PASTE_END);
    const tail = text.slice(text.lastIndexOf(ESC));
    this.#begun = end < 0 && PASTE_END.startsWith(tail) ? tail : '';
    const pasted = (this.#pasted + text.slice(0, end < 0 ? text.length - this.#begun.length : end)).slice(
      0,
      LONGEST_PASTE,
    );
    this.#pasted = end < 0 ? pasted : undefined;
    if (end >= 0) keys.push({ name: 'paste', text: pasted });
    // Ctrl+C gets through a paste that has not ended.
    else if (text.endsWith('\x03')) keys.push({ name: 'ctrl+c' });
    return end < 0 ? '' : text.slice(end + PASTE_END.length);
  }

  #takeKey(text: string, keys: Key[]): string {
    const [first = '', second] = text.slice(0, 4);
    if (first !== ESC) {
      keys.push(characterKey(first));
      return text.slice(first.length);
    }
    if (text.startsWith(PASTE_START)) {
      this.#pasted = '';
      return text.slice(PASTE_START.length);
    }
    // Some terminals send Alt with an arrow as ESC before the arrow's own sequence.
    if (second === ESC && /^[[O]/.test(text.slice(2))) return text.slice(1);
    const rest = text.slice(1, LONGEST_SEQUENCE);
    const whole = !/^\[M.{0,2}$/s.test(rest) && WHOLE.exec(rest);
    if (whole) {
      const [{ length }, mouse, opener, parameters = '', final = ''] = whole;
      const [button = 0, column = 0, row = 0] = Array.from(mouse ?? '', (each) => each.charCodeAt(0) - 32);
      const key = mouse ? mouseKey(button, column, row) : opener && sequenceKey(opener, parameters, final);
      if (key) keys.push(key);
      return text.slice(1 + length);
    }
    if (second === undefined || (text.length < LONGEST_SEQUENCE && BEGUN.test(rest))) {
      this.#begun = text;
      return '';
    }
    // A sequence that another key cut short is dropped, and Ctrl+C and Ctrl+Z are never part of a chord.
    const broken = /^[[O][0-?]*/.exec(rest)?.[0];
    if (broken) return text.slice(1 + broken.length);
    const isSignal = second === '\x03' || second === '\x1a';
    keys.push(isSignal ? { name: 'escape' } : chord('alt', characterKey(second)));
    return text.slice(isSignal ? 1 : 1 + second.length);
  }
}
