// What a program prints, read as its answers.
import type { Game } from '../../core/contract/game.js';
import type { Questions } from '../../core/contract/judge.js';

const NEWLINE = 10;
const RETURN = 13;
/** No move is nearly this long, so there is no need to wait for the end of such a line. */
const LONGEST_LINE = 10_000;

/** If the line at `start` is exactly this move, gives the place of the next line. Otherwise it gives -1. */
function passMove(bytes: Buffer, start: number, move: string): number {
  let at = start + move.length;
  if (at >= bytes.length) return -1;
  for (let letter = 0; letter < move.length; letter++) {
    if (bytes[start + letter] !== move.charCodeAt(letter)) return -1;
  }
  if (bytes[at] === RETURN && at + 1 < bytes.length) at += 1;
  return bytes[at] === NEWLINE ? at + 1 : -1;
}

/** Turns a program's output into answers as it arrives, and stops at the first line that is wrong. */
export class AnswerReader {
  wrongLine: string | undefined;
  readonly #game: Game;
  readonly #questions: Questions;
  readonly #answers: Uint8Array;
  #count = 0;
  #unfinishedLine: Buffer = Buffer.alloc(0);

  constructor(game: Game, questions: Questions) {
    this.#game = game;
    this.#questions = questions;
    this.#answers = new Uint8Array(questions.count);
  }

  /** For each position so far, the place of its move in the list of legal moves. */
  get answers(): Uint8Array {
    return this.#answers.subarray(0, this.#count);
  }

  read(arrived: Buffer): void {
    const bytes = Buffer.concat([this.#unfinishedLine, arrived]);
    let start = 0;
    while (this.wrongLine === undefined) {
      start = this.#readExactLines(bytes, start);
      const end = bytes.indexOf(NEWLINE, start);
      if (end === -1) break;
      this.#readLine(bytes.toString('utf8', start, end).trim());
      start = end + 1;
    }
    this.#unfinishedLine = bytes.subarray(start);
    if (this.#unfinishedLine.length > LONGEST_LINE) this.wrongLine ??= this.#unfinishedLine.toString();
  }

  /** The last line needs no line end. */
  readLastLine(): void {
    const line = this.#unfinishedLine.toString().trim();
    if (line !== '' && this.wrongLine === undefined) this.#readLine(line);
  }

  /** Takes the lines that are spelled just as a move is, without making text of them. Gives the place of the first other. */
  #readExactLines(bytes: Buffer, from: number): number {
    const questions = this.#questions;
    const answers = this.#answers;
    let count = this.#count;
    let start = from;
    while (count < answers.length) {
      const moves = questions.listMoves(count);
      let next = -1;
      for (let place = 0; place < moves.length && next === -1; place++) {
        next = passMove(bytes, start, moves[place] as string);
        answers[count] = place;
      }
      if (next === -1) break;
      count += 1;
      start = next;
    }
    this.#count = count;
    return start;
  }

  #readLine(line: string): void {
    if (this.#count === this.#questions.count) {
      if (line !== '') this.wrongLine = line;
      return;
    }
    const moves = this.#questions.listMoves(this.#count);
    let place = moves.indexOf(line);
    if (place === -1) place = moves.indexOf(this.#respell(line));
    if (place === -1) {
      this.wrongLine = line;
      return;
    }
    this.#answers[this.#count] = place;
    this.#count += 1;
  }

  /** Forgives capital letters, extra spaces, and tiles in another order. */
  #respell(line: string): string {
    const tidied = line.toLowerCase().replace(/\s+/g, ' ');
    return this.#game.spell?.(tidied) ?? tidied;
  }
}
