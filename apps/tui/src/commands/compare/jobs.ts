import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Terms } from '../../core/contract/judge.js';
import { JUDGE_FLAG } from './judge-flag.js';

interface Brief {
  readonly game: string;
  readonly terms: Terms;
}

export interface ModuleJob extends Brief {
  readonly kind: 'module';
  readonly path: string;
  readonly seconds: number;
  readonly builtIn: string;
}

export type JudgeRequest =
  | ModuleJob
  | (Brief & { readonly kind: 'built-in'; readonly name: string })
  | (Brief & {
      readonly kind: 'meeting';
      readonly batch: readonly unknown[];
      readonly all: readonly unknown[];
      readonly perfect: unknown;
    });

export type Failed = { readonly error: string };

// Each process may hold a few hundred megabytes.
const MOST_AT_ONCE = 4;

/** Does a job in a process of its own, whose output never reaches the terminal. */
export function inOwnProcess<Result>(mainFile: string, job: JudgeRequest): Promise<Result | Failed> {
  return new Promise((resolve, reject) => {
    const child = fork(mainFile, [JUDGE_FLAG], {
      execArgv: ['--no-warnings'],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    let result: Result | Failed | undefined;
    let hasPrinted = false;
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', () => (hasPrinted = true));
    child.on('message', (message) => {
      result ??= message as Result | Failed;
      child.kill('SIGKILL');
    });
    child.on('error', reject).on('close', (code, signal) => {
      if (!result) resolve({ error: `Its process ended with ${signal ?? `code ${code}`}.` });
      else resolve(hasPrinted ? { error: 'It printed, and a strategy may only answer.' } : result);
    });
    child.send(job);
  });
}

/** Works through a list on all cores, and gives the results in its order. */
export async function onAllCores<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const [results, waiting] = [[] as Result[], items.entries()];
  async function takeTurns(): Promise<void> {
    for (const [index, item] of waiting) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: Math.min(MOST_AT_ONCE, availableParallelism()) }, takeTurns));
  return results;
}
