import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { spawn } from '@lydell/node-pty';
import { build } from 'esbuild';
import { BIN, environment } from '../test/support/terminal.mjs';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);
export const ms = (value) => `${value.toFixed(value < 20 ? 2 : 0)} ms`;
export const report = (what, figure, goal = '') =>
  console.log(`${what.padEnd(54)}${figure.padEnd(34)}${goal}`.trimEnd());

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const medianTime = (runs, work) => median(Array.from({ length: runs }, () => timed(work)));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'boxcars-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function importTypeScript(path) {
  const outfile = join(scratchFolder(), 'module.mjs');
  await build({
    entryPoints: [join(import.meta.dirname, path)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
  return import(pathToFileURL(outfile));
}

export const boxcars = (args) => `"${BIN}" ${args}`;

/**
 * Milliseconds from starting Node in a pseudo-terminal until it shows this text or, by default, has exited. The
 * environment is a bare one, without NODE_EXTRA_CA_CERTS, which would slow bare Node and flatter every ratio.
 */
export function timeUntil(nodeArgs, home, text = 'has-exited') {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const script = `"${process.execPath}" ${nodeArgs} && echo has-exited`;
    const terminal = spawn('sh', ['-c', script], { cols: 80, rows: 24, env: environment(home) });
    let output = '';
    let elapsed;
    terminal.onData((data) => {
      output = output.slice(-100) + data;
      if (elapsed !== undefined || !output.includes(text)) return;
      elapsed = performance.now() - start;
      terminal.write('\x03');
    });
    terminal.onExit(() =>
      elapsed === undefined ? reject(new Error(`${nodeArgs} never showed ${text}: ${output}`)) : resolve(elapsed),
    );
  });
}

/** Median times of several things, taken in turn so that a busy moment falls on all alike. */
export async function inTurn(rounds, measures) {
  const times = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times.map(median);
}
