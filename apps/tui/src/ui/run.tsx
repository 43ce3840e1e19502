import { Box, type DOMElement, type Instance, render } from 'ink';
import { createRef, type ReactNode } from 'react';
import type { Session } from '../core/play/session.js';
import type { Services } from '../core/services.js';
import { App, type AppProps, type Screens } from './app.js';
import type { Board } from './board/board.js';
import { keepFromOutput, laidOut, UNTHROTTLED } from './ink-internals.js';
import type { Route } from './navigation.js';
import { capabilitiesFor } from './paint/capabilities.js';
import { Display } from './paint/display.js';
import { drawTree } from './paint/tree.js';

export interface AppOptions {
  readonly services: Services;
  /** By game, for those that have a board. */
  readonly boardLoaders: ReadonlyMap<string, () => Promise<Board>>;
  /** What opens above the menu. */
  readonly opening: Route | undefined;
  onWarning(show: (message: string | undefined) => void): void;
}

async function loadScreens({ services, boardLoaders }: AppOptions): Promise<Screens> {
  const boards = Promise.all(Array.from(boardLoaders, async ([id, load]) => [id, await load()] as const));
  const { screenFor } = await import('./routes.js');
  return { boards: new Map(await boards), courses: await services.loadCourses(), screenFor };
}

/** What was played and what was copied, in order. */
export interface Visit {
  readonly played: readonly Session[];
  readonly copied: readonly string[];
}

/** Runs the app until it is quit. The terminal is restored however it ends. */
export async function runApp(options: AppOptions): Promise<Visit> {
  const { services, boardLoaders, opening } = options;
  const { stdin, stdout } = process;
  const display = new Display((output) => stdout.write(output));
  const root = createRef<DOMElement>();
  const played = opening?.screen === 'play' ? [opening.session] : [];
  const copied: string[] = [];
  let screens = opening && (await loadScreens(options));
  let ink: Instance | undefined;
  let isPaintDue = false;
  let isStopped = false;
  let crash: unknown;

  function paint(): void {
    if (!isPaintDue) return;
    isPaintDue = false;
    const tree = root.current && stdin.isRaw && !isStopped && laidOut(root.current);
    if (tree)
      display.show(tree.width, tree.height, capabilitiesFor(services.settings.get()), (canvas) =>
        drawTree(tree, canvas),
      );
  }

  /** Keys that arrive together get one frame between them. */
  function paintSoon(): void {
    if (!isPaintDue) queueMicrotask(paint);
    isPaintDue = true;
  }

  function repaint(): void {
    isStopped = false;
    display.forget();
    props.flush();
    paintSoon();
  }

  let showWarning: ((message: string | undefined) => void) | undefined;
  // A warning can come in the middle of a render, when React may not be told.
  options.onWarning((message) => queueMicrotask(() => showWarning?.(message)));

  // The first render is of the root alone, so that Ink's output stage never meets the app.
  const app = (): ReactNode => (
    <Box ref={root} position="absolute">
      {root.current && <App {...props} screens={screens} />}
    </Box>
  );
  const props: Omit<AppProps, 'screens'> = {
    services,
    opening,
    games: services.games.filter(({ id }) => boardLoaders.has(id)),
    flush: () => root.current && ink?.rerender(app()),
    repaint,
    keyAt(x, y) {
      // A click that came with other keys is aimed at the frame that they lead to.
      paint();
      return display.keyAt(x, y);
    },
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
    copy(text) {
      copied.push(text);
      stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    },
    onOpen: (route) => route.screen === 'play' && played.push(route.session),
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
    ink = render(app(), {
      ...UNTHROTTLED,
      alternateScreen: true,
      exitOnCtrlC: false,
      patchConsole: false,
      onRender: paintSoon,
    });
    const exited = ink.waitUntilExit();
    if (root.current) keepFromOutput(root.current);
    props.flush();
    screens ??= await loadScreens(options);
    props.flush();
    await exited;
  } finally {
    leave();
    for (const [emitter, event, listener] of listeners) (emitter as NodeJS.EventEmitter).off(event, listener);
  }
  if (crash) throw crash;
  return { played, copied };
}
