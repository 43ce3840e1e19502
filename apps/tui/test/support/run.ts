// The built app in a process of its own, with pipes in place of a terminal.

import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { sumOf } from '../../src/core/lists.js';
import { BIN, environment } from './terminal.js';

export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'boxcars-test-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

export function makeResult(status, stdout, stderr) {
  return {
    status,
    stdout,
    stderr,
    get json() {
      return stdout.startsWith('{') || stdout.startsWith('[') ? JSON.parse(stdout) : undefined;
    },
  };
}

/** Runs the built app with pipes for input and output. */
export function runBuilt(args, { home = newHome(), input = '', env = {}, bin = BIN, cwd = process.cwd() } = {}) {
  const options = {
    cwd,
    input,
    env: environment(home, env),
    encoding: 'utf8',
    maxBuffer: 1e8,
    timeout: 100_000,
    killSignal: 'SIGKILL',
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], options);
  return makeResult(status, stdout, stderr);
}

/** The environment that runs this code before the app. */
export function preloading(code) {
  const path = join(newHome(), 'preload.cjs');
  writeFileSync(path, code);
  return { NODE_OPTIONS: `--require "${path}"` };
}

/** Starts the built app with pipes, to be answered line by line. */
export function start(args, home) {
  const child = spawn(process.execPath, [BIN, ...args], { env: environment(home) });
  const talk = { child, output: '', exited: new Promise((resolve) => child.on('close', resolve)) };
  child.stdin.on('error', () => {});
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      talk.output += chunk;
    });
  }
  let wake = () => {};
  let hasClosed = false;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', () => wake());
  child.on('close', () => {
    hasClosed = true;
    wake();
  });
  talk.until = async (test) => {
    while (!test(talk.output)) {
      if (hasClosed) throw new Error(`It exited first:\n${talk.output}`);
      await new Promise((resolve) => {
        wake = resolve;
      });
    }
  };
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await talk.exited;
  });
  return talk;
}

export function readSavedRecords(home) {
  const names = readdirSync(home, { recursive: true }).filter((name) => /^(playing|finished).[^.]+\.json$/.test(name));
  return names.map((name) => JSON.parse(readFileSync(join(home, name), 'utf8')));
}

/** Dice that shut a box, and the flips that do it. */
export const SHUTTING = { dice: '45 44 34 6 5 4 6', flips: ['9', '8', '7', '6', '5', '4', '123'] };
export const lines = (answers) => `${answers.join('\n')}\n`;

/** A clock that the test sets, even while the app runs. It gives the environment, and the way to set it again. */
export function shiftedClock(time) {
  const path = join(newHome(), 'shift');
  const set = (to) => writeFileSync(path, String(Date.parse(to) - Date.now()));
  set(time);
  const env = preloading(`const Real = Date;
    const now = () => Real.now() + Number(require('fs').readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8'));
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [now()])); }
      static now = now;
    };`);
  return { env: { ...env, CLOCK_SHIFT_FILE: path }, set };
}

/** The environment in which every date and time that the app writes is this one. */
export function fixedTimestamps(time) {
  return { FIXED_TIME: time, NODE_OPTIONS: `--import=data:text/javascript,Date.prototype.toISOString=()=>'${time}'` };
}

/** Every flip that two dice can allow in a box of nine tiles, those with the highest tiles first. */
function listEveryFlip() {
  let flips = [[]];
  for (let tile = 1; tile <= 9; tile++) flips = [...flips.map((flip) => [...flip, tile]), ...flips];
  return flips.filter((flip) => flip.length > 0 && sumOf(flip) <= 12).map((flip) => flip.join(' '));
}

/** Input that plays this many boxes to their end, and then is used up on wrong answers. */
export const anyBoxes = (count) => lines(listEveryFlip()).repeat(9 * count);
