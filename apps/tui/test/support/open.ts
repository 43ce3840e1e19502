import { onTestFinished } from 'vitest';
import { newHome } from './run.js';
import { Terminal } from './terminal.js';

/** Opens the app in a terminal that is closed with the test, and waits for something on the screen. */
export async function open(args, firstSight, { home = newHome(), ...options } = {}) {
  const terminal = Object.assign(new Terminal(args, { home, ...options }), { home });
  // The app must be gone before its folder is removed, or a last write lands in it.
  onTestFinished(async () => {
    terminal.close();
    await terminal.exited();
  });
  await terminal.until(firstSight);
  return terminal;
}

export const scripted = (game, dice, ...flags) => [game, '--dice', dice, '--speed', 'instant', ...flags];
