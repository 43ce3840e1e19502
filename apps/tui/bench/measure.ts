import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { BIN, environment } from '../test/support/terminal.js';

/** The value that this share of the values, from 0 to 1, lies below. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  return sorted[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const ms = (value: number): string => `${value.toFixed(value < 20 ? 2 : 0)} ms`;

const WHAT_WIDTH = 54;
const FIGURE_WIDTH = 34;

/** Prints one line of the table of results. */
export function report(what: string, figure: string, goal = ''): void {
  console.log(`${what.padEnd(WHAT_WIDTH)}${figure.padEnd(FIGURE_WIDTH)}${goal}`.trimEnd());
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const medianTime = (runs: number, work: () => unknown): number =>
  median(Array.from({ length: runs }, () => timed(work)));

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'boxcars-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const CTRL_C = '\x03';

export const boxcars = (args: string): string => `"${BIN}" ${args}`;

/**
 * Milliseconds from starting Node in a pseudo-terminal until it shows this text or, by default, has exited. The
 * environment is a bare one, without NODE_EXTRA_CA_CERTS, which would slow bare Node and flatter every ratio.
 */
export function timeUntil(nodeArgs: string, home: string, text = 'has-exited'): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const script = `"${process.execPath}" ${nodeArgs} && echo has-exited`;
    const terminal = spawn('sh', ['-c', script], { cols: 80, rows: 24, env: environment(home) });
    let output = '';
    let elapsed: number | undefined;
    terminal.onData((data) => {
      // The text may be cut in two between one piece of output and the next.
      output = output.slice(-100) + data;
      if (elapsed !== undefined || !output.includes(text)) return;
      elapsed = performance.now() - start;
      terminal.write(CTRL_C);
    });
    terminal.onExit(() =>
      elapsed === undefined ? reject(new Error(`${nodeArgs} never showed ${text}: ${output}`)) : resolve(elapsed),
    );
  });
}

/** Median times of several things, taken in turn so that a busy moment falls on all alike. */
export async function inTurn<const Measures extends readonly (() => Promise<number>)[]>(
  rounds: number,
  measures: Measures,
): Promise<{ [Index in keyof Measures]: number }> {
  const times = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) times[index]?.push(await measure());
  }
  return times.map(median) as { [Index in keyof Measures]: number };
}
