// What a module's thread tells its runner: what the module printed, its warnings, and its failure.
import { parentPort } from 'node:worker_threads';
import type { Fault } from './module-errors.js';

export type ThreadMessage =
  | { readonly kind: 'printed'; readonly text: string }
  | { readonly kind: 'warning'; readonly text: string }
  | ({ readonly kind: 'failed' } & Fault)
  | { readonly kind: 'done'; readonly value: unknown };

const MOST_WARNINGS = 5;
const MOST_PRINTED_CHARACTERS = 20_000;

const warningsGiven = new Set<string>();
let printedCharacters = 0;

export function send(message: ThreadMessage): void {
  parentPort?.postMessage(message);
}

/** Ends the thread, which the module cannot catch as it could an error. */
export function stop(fault: Fault): never {
  send({ kind: 'failed', ...fault });
  return process.exit();
}

export function warn({ cause, place }: Fault): void {
  if (warningsGiven.has(cause) || warningsGiven.size === MOST_WARNINGS) return;
  warningsGiven.add(cause);
  send({ kind: 'warning', text: place ? `${cause} See ${place}.` : cause });
}

function redirectOutput(write: (text: string) => void): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (text) => {
      write(String(text));
      return true;
    };
  }
}

export function discardOutput(): void {
  redirectOutput(() => {});
  // Merely formatting a message for each of millions of positions could use up the time limit.
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace'] as const) {
    console[method] = () => {};
  }
}

export function forwardOutput(): void {
  redirectOutput((text) => {
    const room = MOST_PRINTED_CHARACTERS - printedCharacters;
    if (room < 0) return;
    printedCharacters += text.length;
    send({ kind: 'printed', text: text.length > room ? `${text.slice(0, room)}\n(The rest is left out.)` : text });
  });
}

/** Each task may print its full share. */
export function allowMorePrinting(): void {
  printedCharacters = 0;
}
