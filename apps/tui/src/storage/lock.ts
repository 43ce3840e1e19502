import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf } from './causes.js';
import { ensureFolder } from './folder.js';

// A lock is held for one write. A claim this old was left by a copy that was killed, whoever has its process ID now.
const STALE_MS = 6000;
const RETRY_MS = 8;

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether a claim still stands. One that does not is removed. */
function stands(claim: string): boolean {
  const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return false;
  const claimant = Number(/\.(\d+)$/.exec(claim)?.[1]);
  if (claimant > 0 && isRunning(claimant) && Math.abs(Date.now() - made) < STALE_MS) return true;
  rmSync(claim, { force: true });
  return false;
}

/**
 * Lets one copy of Boxcars at a time read a file and then write it. Each makes a claim under its own process ID, and
 * goes ahead if it then sees no other. No two share a file, so clearing a dead claim can never remove a live one.
 */
export function withLock<Value>(path: string, action: () => Value): Value {
  const [folder, claim] = [dirname(path), `${path}.${process.pid}`];
  const rivals = (): string[] =>
    readdirSync(folder).filter((name) => name.replace(/\.\d+$/, '') === basename(path) && name !== basename(claim));
  ensureFolder(folder);
  for (const giveUpAt = Date.now() + 2 * STALE_MS; Date.now() < giveUpAt; ) {
    try {
      writeFileSync(claim, '');
      if (!rivals().some((name) => stands(join(folder, name)))) return action();
    } finally {
      rmSync(claim, { force: true });
    }
    // An uneven wait, so that two that saw each other do not meet again.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * RETRY_MS);
  }
  throw new Error('another Boxcars is holding the file');
}
