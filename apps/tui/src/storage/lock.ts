import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ensureFolder } from './folder.js';
import { codeOf } from './json-file.js';

// A lock is held for one write. One this old was left by a copy that was killed, whoever has its process ID now.
const STALE_MS = 2000;
const RETRY_MS = 5;

function holderOf(path: string): number {
  try {
    return Number(readFileSync(path, 'utf8'));
  } catch {
    return 0;
  }
}

function isAbandoned(path: string): boolean {
  try {
    if (Math.abs(Date.now() - statSync(path).mtimeMs) > STALE_MS) return true;
    const holder = holderOf(path);
    // Signal 0 only asks whether the process is there.
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function tryToTake(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    rmSync(path, { force: true });
    throw error;
  }
}

/** Lets one copy of Boxcars at a time read a file and then write it. */
export function withLock<Value>(path: string, action: () => Value): Value {
  ensureFolder(dirname(path));
  const giveUpAt = Date.now() + 2 * STALE_MS;
  while (!tryToTake(path)) {
    if (Date.now() > giveUpAt) throw new Error('another Boxcars is holding the file');
    if (isAbandoned(path)) rmSync(path, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  try {
    return action();
  } finally {
    // A write that took too long has lost its lock to another copy.
    if (holderOf(path) === process.pid) rmSync(path, { force: true });
  }
}
