import { type Key, makeChord, readCharacterKey, readMouseKey, readSequenceKey } from './keys.js';

const ESC = '\x1b';
const CTRL_C = '\x03';
const CTRL_Z = '\x1a';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** How long Esc waits to see whether it began a sequence. The margin over 100 is for a timer that fires early. */
const ESCAPE_MS = 120;
/** What has begun as a sequence or a paste is no key of its own, so it can wait longer for its end. */
const SEQUENCE_MS = 1000;
/** Far more than any field holds. */
const LONGEST_PASTE = 4000;
const LONGEST_SEQUENCE = 64;

// These match what follows ESC.
/** From a terminal without mode 1006: the button, the column and the row, as one character each. */
const OLD_MOUSE_REPORT = /^\[M[\0 -\xff]{3}/;
const OLD_MOUSE_OFFSET = 32;
const LINUX_FUNCTION_KEY = /^\[\[./s;
/** The opener, the parameters and the final character. */
const SEQUENCE = /^([[O])([0-?]*)[ -#%-/]*([$@-Z\\-~])/;
const UNFINISHED_SEQUENCE = /^(?:\[M[\0 -\xff]{0,2}|\[\[|[[O][0-?]*[ -#%-/]*)$/;
const BROKEN_SEQUENCE = /^(?:\[M[\0 -\xff]{0,2}|[[O][0-?]*)/;
/** What nobody types just after Esc, so it is the rest of a sequence. */
const LATE_SEQUENCE = /^(?:\[<|\[[0-9;]*[A-Za-z~]|O[A-DFH])/;

/** A whole sequence: its length after the ESC, and its key if it has one. */
interface Sequence {
  readonly length: number;
  readonly key?: Key | undefined;
}

function readSequence(afterEscape: string): Sequence | undefined {
  if (afterEscape.startsWith('[M')) {
    const report = OLD_MOUSE_REPORT.exec(afterEscape)?.[0];
    if (!report) return undefined;
    const readNumber = (place: number): number => report.charCodeAt('[M'.length + place) - OLD_MOUSE_OFFSET;
    return { length: report.length, key: readMouseKey(readNumber(0), readNumber(1), readNumber(2)) };
  }
  const functionKey = LINUX_FUNCTION_KEY.exec(afterEscape)?.[0];
  if (functionKey) return { length: functionKey.length };
  const match = SEQUENCE.exec(afterEscape);
  if (!match) return undefined;
  const [whole, opener = '', parameters = '', final = ''] = match;
  return { length: whole.length, key: readSequenceKey(opener, parameters, final) };
}

/** Whether this text goes on with a sequence that stalled, or is what the user typed next. */
function continuesStalled(stalled: string, chunk: string): boolean {
  if (stalled === ESC) return LATE_SEQUENCE.test(chunk);
  // These two are also what Alt+[ and Alt+O send.
  if (stalled === `${ESC}[`) return /^[<M]/.test(chunk);
  if (stalled === `${ESC}O`) return false;
  return stalled !== '';
}

/**
 * Turns what a terminal sends into keys, however it is cut into reads. Ink's own reader waits only 20 ms for the rest of
 * a sequence, and drops the mouse; Node's cannot tell Esc and then a key from a chord.
 */
export class KeyReader {
  readonly #onKeys: (keys: readonly Key[]) => void;
  /** The keys of the read at hand. */
  #keys: Key[] = [];
  /** The start of a sequence, from an earlier read. */
  #begun = '';
  /** The start of a sequence whose end did not come in time. If it still comes, it must not be read as typing. */
  #stalled = '';
  /** The paste so far, while one is under way. */
  #pasted: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onKeys` gets the keys of one read together. */
  constructor(onKeys: (keys: readonly Key[]) => void) {
    this.#onKeys = onKeys;
  }

  read(chunk: string): void {
    clearTimeout(this.#timer);
    this.#keys = [];
    let text = this.#joinToEarlier(chunk).replaceAll('\r\n', '\r');
    while (text !== '') {
      const taken = this.#pasted === undefined ? this.#takeKey(text) : this.#takePaste(text);
      text = text.slice(taken);
    }
    if (this.#begun !== '' || this.#pasted !== undefined) {
      this.#timer = setTimeout(() => this.#giveUp(), this.#mayBeEscapeKey() ? ESCAPE_MS : SEQUENCE_MS);
    }
    if (this.#keys.length > 0) this.#onKeys(this.#keys);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #mayBeEscapeKey(): boolean {
    return this.#begun === ESC && this.#pasted === undefined;
  }

  #joinToEarlier(chunk: string): string {
    let earlier = this.#begun;
    if (continuesStalled(this.#stalled, chunk)) earlier = this.#stalled;
    if (this.#mayBeEscapeKey() && !/^[[O]/.test(chunk)) {
      this.#keys.push({ name: 'escape' });
      earlier = '';
    }
    this.#begun = '';
    this.#stalled = '';
    return earlier + chunk;
  }

  #giveUp(): void {
    const pasted = this.#pasted;
    this.#stalled = this.#begun;
    this.#begun = '';
    this.#pasted = undefined;
    if (pasted !== undefined) this.#onKeys([{ name: 'paste', text: pasted }]);
    else if (this.#stalled === ESC) this.#onKeys([{ name: 'escape' }]);
  }

  /** Gives how much of the text it took, as all the methods below do. */
  #takePaste(text: string): number {
    const end = text.indexOf(PASTE_END);
    if (end >= 0) {
      this.#addToPaste(text.slice(0, end));
      this.#keys.push({ name: 'paste', text: this.#pasted });
      this.#pasted = undefined;
      return end + PASTE_END.length;
    }
    // The mark that ends the paste may itself be cut in two.
    const tail = text.slice(text.lastIndexOf(ESC));
    if (PASTE_END.startsWith(tail)) this.#begun = tail;
    this.#addToPaste(text.slice(0, text.length - this.#begun.length));
    // Ctrl+C gets through a paste that has not ended.
    if (text.endsWith(CTRL_C)) this.#keys.push({ name: 'ctrl+c' });
    return text.length;
  }

  #addToPaste(text: string): void {
    this.#pasted = (this.#pasted + text).slice(0, LONGEST_PASTE);
  }

  #takeKey(text: string): number {
    if (text.startsWith(ESC)) return this.#takeEscape(text);
    const character = firstCharacter(text);
    this.#keys.push(readCharacterKey(character));
    return character.length;
  }

  #takeEscape(text: string): number {
    if (text.startsWith(PASTE_START)) {
      this.#pasted = '';
      return PASTE_START.length;
    }
    // Some terminals send Alt with an arrow as ESC before the arrow's own sequence.
    if (text.startsWith(`${ESC}${ESC}[`) || text.startsWith(`${ESC}${ESC}O`)) return ESC.length;

    const rest = text.slice(ESC.length, LONGEST_SEQUENCE);
    const sequence = readSequence(rest);
    if (sequence) {
      if (sequence.key) this.#keys.push(sequence.key);
      return ESC.length + sequence.length;
    }
    if (rest === '' || (text.length < LONGEST_SEQUENCE && UNFINISHED_SEQUENCE.test(rest))) {
      this.#begun = text;
      return text.length;
    }
    // A sequence that another key cut short is dropped.
    const broken = BROKEN_SEQUENCE.exec(rest)?.[0];
    if (broken) return ESC.length + broken.length;

    const character = firstCharacter(rest);
    // Ctrl+C and Ctrl+Z are never part of a chord.
    if (character === CTRL_C || character === CTRL_Z) {
      this.#keys.push({ name: 'escape' });
      return ESC.length;
    }
    this.#keys.push(makeChord('alt', readCharacterKey(character)));
    return ESC.length + character.length;
  }
}

/** Not text[0], which would be half of an emoji. */
function firstCharacter(text: string): string {
  return String.fromCodePoint(text.codePointAt(0) ?? 0);
}
