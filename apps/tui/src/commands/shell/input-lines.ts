import { createInterface, type Interface } from 'node:readline';
import { type Readable, Transform } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Failure } from '../../core/errors.js';
import { NOT_TEXT } from '../../storage/parse-json.js';

/** Some shells on Windows pipe UTF-16, with a byte-order mark. */
function makeDecoder(): Transform {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return new Transform({
    transform(bytes: Buffer, _encoding, done) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      done(null, decoder.decode(bytes, { stream: true }));
    },
  });
}

/** The lines that are typed or piped in. Ctrl+C ends them. */
export class InputLines {
  readonly #input: Readable;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;

  constructor(input: Readable) {
    this.#input = input;
    this.#reader = createInterface({ input: input.pipe(makeDecoder()), crlfDelay: Number.POSITIVE_INFINITY });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    process.once('SIGINT', this.#endLines);
  }

  readonly #endLines = (): void => this.#reader.close();

  /** The next line, trimmed. Undefined at the end. */
  async next(): Promise<string | undefined> {
    const { done, value } = await this.#lines.next();
    if (done) return undefined;
    if (value.includes('\0')) throw new Failure(`The input ${NOT_TEXT}.`);
    return value.trim();
  }

  close(): void {
    process.off('SIGINT', this.#endLines);
    this.#endLines();
    this.#input.destroy();
  }
}
