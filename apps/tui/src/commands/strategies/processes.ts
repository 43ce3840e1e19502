// Starting a process so that it can be ended together with all that it starts, and limiting its time.
import { spawnSync } from 'node:child_process';
import { counted } from '../../text/phrases.js';

const IS_WINDOWS = process.platform === 'win32';

/** Options for `spawn` and `fork`. The process leads a group of its own, which the processes that it starts will join. */
export const IN_OWN_GROUP = { detached: !IS_WINDOWS, windowsHide: true };

/** Ends a process that was started `IN_OWN_GROUP`, and all that it started. */
export function endGroup(processId: number | undefined): void {
  if (processId === undefined) return;
  if (IS_WINDOWS) {
    spawnSync('taskkill', ['/pid', String(processId), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    // A negative ID means the whole group.
    process.kill(-processId, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}

/** For a process that has exited. Windows has no groups, and may have given its ID to another process by now. */
export function endLeftovers(processId: number | undefined): void {
  if (!IS_WINDOWS) endGroup(processId);
}

const TICK_MS = 20;
/** A longer gap between two ticks means that the process was suspended, or the computer was asleep. */
const LONGEST_TICK_MS = 250;

/** The time that a strategy may take. It runs only between `start` and `stop`, and not while the process is suspended. */
export class TimeLimit {
  readonly message: string;
  #millisecondsLeft: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(seconds: number) {
    this.#millisecondsLeft = seconds * 1000;
    this.message = `It was still running after ${counted(seconds, 'second')}; --time-limit allows more.`;
  }

  start(onTimeUp: () => void): void {
    let lastTick = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#millisecondsLeft -= Math.min(now - lastTick, LONGEST_TICK_MS);
      lastTick = now;
      if (this.#millisecondsLeft > 0) return;
      this.stop();
      onTimeUp();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
