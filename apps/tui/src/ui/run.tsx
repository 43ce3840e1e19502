import { type Instance, render } from 'ink';
import { createRef, type ReactNode } from 'react';
import { partingLine } from '../reports/game.js';
import { App, type Terminal } from './app.js';
import type { AppOptions } from './host.js';
import { Display } from './paint/display.js';
import { lookFor } from './paint/look.js';
import { drawTree } from './paint/surface.js';

/** Runs the app until it is quit, and gives the line to leave in the shell. The terminal is restored however it ends. */
export async function runApp(options: AppOptions, onWarning: Terminal['onWarning']): Promise<string | undefined> {
  const { stdin, stdout } = process;
  const display = new Display((output) => stdout.write(output));
  let ink: Instance | undefined;
  let isPaintDue = false;
  let isStopped = false;
  let crash: unknown;

  function paint(): void {
    isPaintDue = false;
    const root = terminal.root.current;
    const size = root?.yogaNode?.getComputedLayout();
    if (root && size && stdin.isRaw && !isStopped)
      display.show(size.width, size.height, lookFor(options.club.settings.get()), (canvas) => drawTree(root, canvas));
  }

  /** Keys that arrive together get one frame between them. */
  function paintSoon(): void {
    if (!isPaintDue) queueMicrotask(paint);
    isPaintDue = true;
  }

  function repaint(): void {
    isStopped = false;
    display.forget();
    terminal.flush();
    paintSoon();
  }

  let showWarning: ((message: string) => void) | undefined;
  // A warning can come in the middle of a render, when React may not be told.
  onWarning((message) => queueMicrotask(() => showWarning?.(message)));

  const app = (): ReactNode => <App options={options} terminal={terminal} />;
  const terminal: Terminal = {
    root: createRef(),
    backstage: { bindings: [], session: undefined },
    flush: () => terminal.root.current && ink?.rerender(app()),
    async stopUntilResumed() {
      isStopped = true;
      // The whole process group, as the terminal's own Ctrl+Z would: npm must stop too, or the shell waits for it.
      process.kill(0, 'SIGTSTP');
      // A stopped process hears of no resize, so drawing goes on only once Node has asked for the size again.
      process.kill(process.pid, 'SIGWINCH');
    },
    onWarning(show) {
      showWarning = show;
    },
  };

  const leave = (): void => ink?.unmount();
  function fail(error: unknown): void {
    crash ??= error;
    leave();
  }
  const listeners = [
    [process, 'SIGWINCH', repaint],
    [process, 'uncaughtException', fail],
    [process, 'SIGINT', leave],
    [stdin, 'end', leave],
    [stdin, 'error', leave],
  ] as const;
  for (const [emitter, event, listener] of listeners) (emitter as NodeJS.EventEmitter).on(event, listener);

  try {
    // Debug mode takes away Ink's frame limit and its own clearing. Its output is empty here, so it writes nothing.
    ink = render(app(), {
      alternateScreen: true,
      interactive: true,
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
      onRender: paintSoon,
    });
    await ink.waitUntilExit();
  } finally {
    for (const [emitter, event, listener] of listeners) (emitter as NodeJS.EventEmitter).off(event, listener);
  }
  if (crash) throw crash;
  const { session } = terminal.backstage;
  return session && partingLine(session);
}
