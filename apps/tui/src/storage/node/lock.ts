import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ensureFolder } from './ensure-folder.js';
import { removeFile } from './write-file.js';
import { judgeFile, OWN_MARK, removeMark } from './writer.js';

/** A lock is held for one write. A claim this old was left by a copy that was killed. */
const STALE_MS = 6000;
const LONGEST_PAUSE_MS = 8;

/** The other copies' claims to this lock. */
function listRivals(path: string, ownClaim: string): string[] {
  const folder = dirname(path);
  const claims = readdirSync(folder).filter((name) => removeMark(name) === basename(path));
  return claims.filter((name) => name !== basename(ownClaim)).map((name) => join(folder, name));
}

/** Removes the claims that killed copies left, and gives the rest. */
function clearDeadClaims(claims: readonly string[]): string[] {
  const live: string[] = [];
  for (const claim of claims) {
    const state = judgeFile(claim, STALE_MS);
    if (state === 'in-use') live.push(claim);
    if (state === 'abandoned') removeFile(claim);
  }
  return live;
}

function pause(milliseconds: number): void {
  // Waiting for a change that never comes is the one way to sleep without going back to the event loop.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * Lets one copy of Boxcars at a time read a file and then write it. Each makes a claim under its own mark, and goes
 * ahead if it then sees no other.
 */
export function withLock<Value>(path: string, action: () => Value): Value {
  const claim = `${path}.${OWN_MARK}`;
  const giveUpAt = Date.now() + 2 * STALE_MS;
  ensureFolder(dirname(path));
  while (Date.now() < giveUpAt) {
    try {
      writeFileSync(claim, '');
      const rivals = clearDeadClaims(listRivals(path, claim));
      if (rivals.length === 0) return action();
    } finally {
      removeFile(claim);
    }
    // An uneven wait, so that two that saw each other do not meet again.
    pause(Math.random() * LONGEST_PAUSE_MS);
  }
  throw new Error('another Boxcars is holding the file');
}
