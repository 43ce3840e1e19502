// Writing millions of lines quickly. Each is one of many starts, followed by one of a few ends. All are ASCII.

const PIECE_BYTES = 2 ** 18;

/** The lines that share one start. The next start mostly differs in one digit, so only that is written again. */
class Block {
  readonly #ends: readonly string[];
  #start: string | undefined;
  #bytes = new Uint8Array(0);
  #linePlaces: number[] = [];

  constructor(ends: readonly string[]) {
    this.#ends = ends;
  }

  /** The next call overwrites the result. */
  write(start: string): Uint8Array {
    if (start.length === this.#start?.length) this.#writeChanges(this.#start, start);
    else this.#writeAfresh(start);
    this.#start = start;
    return this.#bytes;
  }

  #writeChanges(before: string, start: string): void {
    const bytes = this.#bytes;
    for (let letter = 0; letter < start.length; letter++) {
      const code = start.charCodeAt(letter);
      if (code === before.charCodeAt(letter)) continue;
      for (const place of this.#linePlaces) bytes[place + letter] = code;
    }
  }

  #writeAfresh(start: string): void {
    let text = '';
    this.#linePlaces = [];
    for (const end of this.#ends) {
      this.#linePlaces.push(text.length);
      text += `${start}${end}\n`;
    }
    this.#bytes = new TextEncoder().encode(text);
  }
}

/** A line for each start with each end, in pieces. Each piece overwrites the one before. */
export function* writeEveryPair(starts: readonly string[], ends: readonly string[]): Generator<Uint8Array> {
  const block = new Block(ends);
  const piece = new Uint8Array(PIECE_BYTES);
  let length = 0;
  for (const start of starts) {
    const bytes = block.write(start);
    if (length + bytes.length > piece.length) {
      yield piece.subarray(0, length);
      length = 0;
    }
    piece.set(bytes, length);
    length += bytes.length;
  }
  yield piece.subarray(0, length);
}
