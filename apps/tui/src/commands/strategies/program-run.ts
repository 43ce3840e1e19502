// One run of a user's program: positions go in, one a line, and moves come out.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import type { Game } from '../../core/contract/game.js';
import type { Questions } from '../../core/contract/judge.js';
import { range } from '../../core/lists.js';
import { AnswerReader } from './answer-reader.js';
import type { Launch } from './launch.js';
import { endGroup, endLeftovers, IN_OWN_GROUP, type TimeLimit, watchMemory } from './processes.js';
import { splitNotes } from './requests.js';

export type RunEnding =
  | { readonly kind: 'exited'; readonly code: number | null; readonly signal: string | null }
  | { readonly kind: 'not-started'; readonly error: Error }
  | { readonly kind: 'time-up' | 'too-much-memory' }
  /** The line is not a legal move, or it came after the last answer. */
  | { readonly kind: 'wrong-line'; readonly line: string };

export interface Run {
  readonly ending: RunEnding;
  /** For each position that was answered, the place of its move in the list of legal moves. */
  readonly answers: Uint8Array;
  /** The end of what it wrote to standard error. */
  readonly notes: readonly string[];
  /** The start of the same. */
  readonly firstNotes: readonly string[];
}

export const MOST_MEGABYTES = 1000;
const LINES_IN_A_WRITE = 8000;
/** Enough for the longest stack trace that Java prints. */
const MOST_NOTE_BYTES = 200_000;

function* writeOneByOne(questions: Questions): Generator<Uint8Array> {
  for (let first = 0; first < questions.count; first += LINES_IN_A_WRITE) {
    const last = Math.min(first + LINES_IN_A_WRITE, questions.count) - 1;
    const lines = range(first, last).map((number) => `${questions.writeLine(number)}\n`);
    yield Buffer.from(lines.join(''));
  }
}

/** A piece may be overwritten by the next, so each must have gone before the next is asked for. */
async function sendQuestions(questions: Questions, input: Writable): Promise<void> {
  // A program that stops reading is judged by what it answered.
  input.on('error', () => {});
  for (const piece of questions.writeInBulk?.() ?? writeOneByOne(questions)) {
    const error = await new Promise((resolve) => input.write(piece, resolve));
    if (error) return;
  }
  input.end();
}

/** Keeps only the end of a stream, which may be gigabytes long. The function that it gives reads that end. */
function keepEnd(stream: Readable): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size < 2 * MOST_NOTE_BYTES) return;
    const end = Buffer.concat(chunks).subarray(-MOST_NOTE_BYTES);
    chunks.length = 0;
    chunks.push(end);
    size = end.length;
  });
  return () => Buffer.concat(chunks).toString();
}

function keepStart(stream: Readable): () => string {
  let start = Buffer.alloc(0);
  stream.on('data', (chunk: Buffer) => {
    if (start.length < MOST_NOTE_BYTES) start = Buffer.concat([start, chunk]);
  });
  return () => start.toString();
}

let running: ChildProcess | undefined;

export function endRunningProgram(): void {
  endGroup(running?.pid);
}

/** Sends every question without waiting for answers, since the program may print none until its input ends. */
export function runProgram(game: Game, launch: Launch, questions: Questions, timeLimit: TimeLimit): Promise<Run> {
  const startedAt = Date.now();
  const child = spawn(launch.command, launch.args, { ...IN_OWN_GROUP, cwd: launch.folder, env: launch.env });
  running = child;
  const reader = new AnswerReader(game, questions);
  const readNotes = keepEnd(child.stderr);
  const readFirstNotes = keepStart(child.stderr);

  return new Promise((resolve) => {
    let isFinished = false;
    function finish(ending: RunEnding): void {
      // The next run may be using the same time limit by now.
      if (isFinished) return;
      isFinished = true;
      timeLimit.stop();
      stopWatchingMemory();
      const { wrongLine, answers } = reader;
      resolve({
        ending: wrongLine === undefined ? ending : { kind: 'wrong-line', line: wrongLine },
        answers,
        notes: splitNotes(readNotes()),
        firstNotes: splitNotes(readFirstNotes()),
      });
    }

    function cutShort(kind: 'time-up' | 'too-much-memory'): void {
      if (running === child) endRunningProgram();
      finish({ kind });
    }
    const stopWatchingMemory = watchMemory(child.pid, startedAt, MOST_MEGABYTES, () => cutShort('too-much-memory'));
    timeLimit.start(() => cutShort('time-up'));
    void sendQuestions(questions, child.stdin);
    child.stdout.on('data', (bytes: Buffer) => {
      if (reader.wrongLine !== undefined) return;
      reader.read(bytes);
      if (reader.wrongLine !== undefined && running === child) endRunningProgram();
    });
    child.on('error', (error) => finish({ kind: 'not-started', error }));
    child.on('exit', () => {
      // What it left running would keep its output open.
      void endLeftovers(child.pid, startedAt);
      if (running === child) running = undefined;
    });
    child.on('close', (code, signal) => {
      reader.readLastLine();
      finish({ kind: 'exited', code, signal });
    });
  });
}
