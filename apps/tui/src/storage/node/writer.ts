// Locks and drafts end in the mark of the copy of Boxcars that made them, so that no two copies ever share a file.
import { readlinkSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { errorCode } from '../failures.js';

/** Linux gives each container its own process IDs, and a number to tell the containers apart. */
function readContainerNumber(): string {
  try {
    return readlinkSync('/proc/self/ns/pid').replace(/\D/g, '');
  } catch {
    return '';
  }
}

const plainHostname = hostname().replace(/\W/g, '').slice(0, 32);
/** Where this process runs. Its ID means nothing anywhere else. */
const OWN_MACHINE = plainHostname + readContainerNumber();
const randomPart = Math.random().toString(36).slice(2);

export const OWN_MARK = `${process.pid}-${OWN_MACHINE}-${randomPart}`;

/** The end of a file's name. The first releases put only the process ID there. */
const MARK = /\.(?<pid>\d+)(?:-(?<machine>\w*)-\w*)?$/;

/** The name without its mark. Undefined if it has none. */
export function removeMark(name: string): string | undefined {
  return MARK.test(name) ? name.replace(MARK, '') : undefined;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Whether the copy that made this file may still be using it. A copy on another machine is judged by time alone. */
export function judgeFile(path: string, longestUseMs: number): 'in-use' | 'abandoned' | 'gone' {
  const made = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return 'gone';
  if (Math.abs(Date.now() - made) >= longestUseMs) return 'abandoned';
  const { pid, machine = OWN_MACHINE } = MARK.exec(path)?.groups ?? {};
  if (machine !== OWN_MACHINE) return 'in-use';
  return isRunning(Number(pid)) ? 'in-use' : 'abandoned';
}
