// The app in this process, in a pretend terminal: quick enough to draw every screen at many sizes.

import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { lazily } from '../../src/core/task.js';
import { GAME_MODULES } from '../../src/games/list.js';
import { loadScreens } from '../../src/host/load-screens.js';
import { DiskFiles } from '../../src/storage/node/disk-files.js';
import { loadInk } from '../../src/ui/ink-internals.js';
import { runApp } from '../../src/ui/run.js';
import { MemoryFiles, memoryServices } from './memory.js';
import { FULL_COLOUR, listLines } from './picture.js';
import { CTRL_L } from './terminal.js';

const GAMES = GAME_MODULES.map(({ game }) => game);

/** The files are in memory, unless a data folder is given. */
export function newServices(preferences = {}, games = GAMES, home = undefined) {
  const files = home ? new DiskFiles(home) : new MemoryFiles();
  const services = memoryServices({ speed: 'instant', ...preferences }, files);
  return { ...services, games, warn: vi.fn() };
}

const loadInkOnce = lazily(loadInk);

/** Every repaint begins with this. */
const HIDE_CURSOR = '\x1b[?25l';
/** Long enough for anyone to see a thing and click it. */
const LOOKING_MS = 1000;

/** `abilities` are the pretend terminal's colours and symbols, and anything else that it should have. */
export async function showApp(services, opening, abilities = FULL_COLOUR) {
  await loadInkOnce();
  const screens = await loadScreens(GAME_MODULES, services);
  const shown = new Set();
  const copied = [];
  const ignore = () => {};
  let size = { columns: 80, rows: 24 };
  let clock = 0;
  let listener;
  let grid;
  let view;
  let frames = 0;
  let hasExited = false;
  // A resize is drawn only when the frame is next wanted, which saves the layout tests half their time.
  let isResized = false;
  let onRepaint = ignore;

  const terminal = {
    size: () => size,
    open(given) {
      listener = given;
    },
    close: async () => {},
    write(output) {
      if (output.includes(HIDE_CURSOR)) onRepaint();
    },
    setMouse: ignore,
    copy: (text) => copied.push(text),
    now: () => clock,
    ...abilities,
  };
  function makeScreen(route) {
    shown.add(route.screen);
    return screens.makeScreen(route);
  }
  const exited = runApp(terminal, {
    services,
    games: services.games,
    opening,
    loadScreens: async () => ({ ...screens, makeScreen }),
    onWarning: ignore,
    onFrame(latest) {
      view = latest;
      grid = latest.grid;
      frames++;
    },
  });
  const ended = exited.catch(ignore).then(() => {
    hasExited = true;
  });
  const close = () => listener.end();
  onTestFinished(close);

  /** Waits until every key so far has been handled, and then until a turn of the timers draws nothing new. */
  async function settle() {
    const handled = new Promise((resolve) => {
      onRepaint = resolve;
    });
    listener.input(CTRL_L);
    await Promise.race([handled, ended]);
    let framesBefore;
    do {
      framesBefore = frames;
      await sleep(0);
      // React does its work between the timers of one turn and those of the next.
      await sleep(0);
    } while (frames > framesBefore && !hasExited);
  }

  function redraw() {
    isResized = false;
    listener.redraw();
  }

  const app = {
    copied,
    shown,
    exited,
    close,
    get view() {
      return view;
    },
    /** Does what only a page can do: "back" or "fill". */
    async tell(name, text) {
      listener[name](text);
      await settle();
    },
    get hasExited() {
      return hasExited;
    },
    /** Draws the frame afresh, so that a test can watch it being drawn. */
    paint() {
      redraw();
      return grid;
    },
    get lines() {
      if (isResized) redraw();
      return listLines(grid);
    },
    get text() {
      return app.lines.join(' ').replace(/\s+/g, ' ');
    },
    resize(columns, rows) {
      size = { columns, rows };
      isResized = true;
    },
    /** Moves the clock that clicks are timed by. Nothing else moves it. */
    letTimePass(milliseconds) {
      clock += milliseconds;
    },
    async send(...keys) {
      if (isResized) redraw();
      for (const key of keys) {
        listener.input(key);
        await settle();
      }
    },
    async until(text) {
      let framesRead;
      function isShown() {
        // Reading a frame takes time, so each is read only once.
        if (framesRead === frames) return false;
        const shownText = app.text;
        framesRead = frames;
        return shownText.includes(text);
      }
      await vi.waitUntil(isShown, { timeout: 30_000, interval: 2 }).catch(() => {
        throw new Error(`Never saw ${text}. The screen:\n${app.lines.join('\n')}`);
      });
    },
    /** The cell of the last place where this text is drawn. */
    find(text) {
      const { lines } = app;
      const y = lines.findLastIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`There is no ${text}. The screen:\n${lines.join('\n')}`);
      return { x: lines[y].lastIndexOf(text), y };
    },
    /** Clicks a cell or a text, after looking at the screen for this long. */
    async click(where, afterMs = LOOKING_MS) {
      const { x, y } = typeof where === 'string' ? app.find(where) : where;
      if (isResized) redraw();
      app.letTimePass(afterMs);
      await app.send(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
    },
  };
  // The terminal is opened once the screens are there.
  await sleep(0);
  await settle();
  return app;
}
