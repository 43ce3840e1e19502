import {
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { retryifySync } from 'stubborn-utils';
import { codeOf } from './causes.js';
import { ensureFolder } from './folder.js';
import { isRunning } from './lock.js';

// Windows refuses to replace or remove a file while anything has it open, such as a virus scanner or a listing.
const WHILE_IN_USE = { isRetriable: (error: unknown) => ['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error)) };
const PATIENCE = { timeout: process.platform === 'win32' ? 2000 : 100 };

/** The patience is counted from when it is asked for, so each operation asks anew. */
const patiently = (operation: () => void): void => retryifySync(operation, WHILE_IN_USE)(PATIENCE)();

export const removeFile = (path: string): void => patiently(() => rmSync(path, { force: true }));
const replaceFile = (draft: string, path: string): void => patiently(() => renameSync(draft, path));

const swept = new Set<string>();

/** Removes the drafts that a killed Boxcars left in a folder, once a run. */
function sweepDrafts(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of readdirSync(folder)) {
    const writer = /^\..+\.json\.(\d+)$/.exec(name)?.[1];
    if (writer && !isRunning(Number(writer))) rmSync(join(folder, name), { force: true });
  }
}

/** People link their settings to a file kept elsewhere, which need not exist yet. */
function behindLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return existsSync(path) ? realpathSync(path) : resolve(realpathSync(dirname(path)), readlinkSync(path));
}

/**
 * Whole or not at all: the text goes to a hidden file, which is flushed and then renamed into place. This is not left
 * to write-file-atomic, whose sync form takes a short write on a nearly full disk for a whole one.
 */
export function writeJson(path: string, value: unknown): void {
  ensureFolder(dirname(path));
  sweepDrafts(dirname(path));
  const target = behindLinks(path);
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}`);
  try {
    writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { flush: true });
    replaceFile(draft, target);
  } catch (error) {
    removeFile(draft);
    throw error;
  }
}
