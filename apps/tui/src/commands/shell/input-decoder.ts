import { StringDecoder } from 'node:string_decoder';

/** A terminal without mode 1006 reports the mouse as this and then three bytes, which are numbers and not UTF-8. */
const OLD_MOUSE_REPORT = '\x1b[M';
const BYTES_IN_REPORT = 3;

/** Turns a terminal's bytes into text, however they are cut into reads. */
export class InputDecoder {
  readonly #utf8 = new StringDecoder('utf8');
  /** The last few bytes, in case they are the start of a report. */
  #recent = '';
  #reportBytesLeft = 0;

  decode(bytes: Buffer): string {
    let text = '';
    let textStart = 0;
    for (const [index, byte] of bytes.entries()) {
      const character = String.fromCharCode(byte);
      if (this.#reportBytesLeft > 0) {
        text += this.#utf8.write(bytes.subarray(textStart, index)) + character;
        textStart = index + 1;
        this.#reportBytesLeft--;
      }
      this.#recent = (this.#recent + character).slice(-OLD_MOUSE_REPORT.length);
      if (this.#recent === OLD_MOUSE_REPORT) this.#reportBytesLeft = BYTES_IN_REPORT;
    }
    return text + this.#utf8.write(bytes.subarray(textStart));
  }
}
