/** @jsxRuntime automatic */
// The app in this process, with no terminal: quick enough to draw every screen at many sizes.

import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Box, render } from 'ink';
import { createRef } from 'react';
import { onTestFinished, vi } from 'vitest';
import { summariseWithCoach } from '../../src/core/analysis/summarise.js';
import { coursesIn } from '../../src/games/define-game.js';
import { GAME_MODULES } from '../../src/games/list.js';
import { FileArchive } from '../../src/storage/archive.js';
import { DataFolder } from '../../src/storage/data-folder.js';
import { ProgressFiles } from '../../src/storage/progress-files.js';
import { SettingsFile } from '../../src/storage/settings-file.js';
import { builtMaterialIn, solverCacheIn } from '../../src/storage/tables.js';
import { App } from '../../src/ui/app.js';
import { keepFromOutput, laidOut, loadInk, UNTHROTTLED } from '../../src/ui/ink-internals.js';
import { Canvas } from '../../src/ui/paint/canvas.js';
import { Grid } from '../../src/ui/paint/grid.js';
import { drawTree } from '../../src/ui/paint/tree.js';
import { screenFor } from '../../src/ui/routes.js';
import { FULL_COLOUR, linesIn } from './picture.js';
import { newHome } from './run.js';

const GAMES = GAME_MODULES.map(({ game }) => game);

export function newServices(preferences = {}, games = GAMES, home = newHome()) {
  const folder = new DataFolder(home, { warn: vi.fn(), withdraw: vi.fn() });
  const settings = new SettingsFile(folder, { speed: 'instant', ...preferences });
  const tables = `${import.meta.dirname}/../../dist/tables`;
  return {
    games,
    settings,
    archive: new FileArchive(folder, games),
    progress: new ProgressFiles(folder),
    solverCache: solverCacheIn(tables),
    builtMaterial: builtMaterialIn(tables),
    summariseWithCoach,
    loadCourses: () => coursesIn(GAME_MODULES),
    warn: vi.fn(),
  };
}

/** Asks for a repaint and changes nothing. Keys are handled in order, so its repaint shows that those before it are done. */
const CTRL_L = '\x0c';

export async function showApp(services, opening, terminal = FULL_COLOUR) {
  await loadInk();
  const boards = new Map(
    await Promise.all(
      GAME_MODULES.filter(({ loadBoard }) => loadBoard).map(async ({ game, loadBoard }) => [
        game.id,
        await loadBoard(),
      ]),
    ),
  );
  const stdout = Object.assign(new PassThrough(), { columns: 80, rows: 24, isTTY: true }).resume();
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
  const root = createRef();
  const shown = new Set();
  const ignore = () => {};
  const flush = () => ink.rerender(tree());
  let renders = 0;
  let hasExited = false;
  let keysAreHandled = ignore;
  const props = {
    services,
    opening,
    flush,
    repaint: () => keysAreHandled(),
    games: services.games,
    screens: {
      boards,
      courses: await services.loadCourses(),
      screenFor(route) {
        shown.add(route.screen);
        return screenFor(route);
      },
    },
    onWarning: ignore,
    onOpen: ignore,
    copy: (text) => app.copied.push(text),
  };
  const tree = () => (
    <Box ref={root} position="absolute">
      {root.current && <App {...props} keyAt={(x, y) => app.paint().keyAt(x, y)} />}
    </Box>
  );
  const ink = render(tree(), {
    ...UNTHROTTLED,
    stdin,
    stdout,
    patchConsole: false,
    exitOnCtrlC: false,
    onRender: () => renders++,
  });
  onTestFinished(() => ink.unmount());
  keepFromOutput(root.current);
  flush();

  const exited = ink.waitUntilExit();
  const ended = exited.catch(ignore).then(() => {
    hasExited = true;
  });

  /** Waits until every key so far has been handled, and then until a turn of the timers draws nothing new. */
  async function settle() {
    const handled = new Promise((resolve) => {
      keysAreHandled = resolve;
    });
    stdin.write(CTRL_L);
    await Promise.race([handled, ended]);
    let rendersBefore;
    do {
      rendersBefore = renders;
      await sleep(0);
      // React does its work between the timers of one turn and those of the next.
      await sleep(0);
    } while (renders > rendersBefore && !hasExited);
  }

  const app = {
    copied: [],
    shown,
    exited,
    get hasExited() {
      return hasExited;
    },
    paint() {
      const grid = new Grid(stdout.columns, stdout.rows);
      const area = { x: 0, y: 0, width: grid.width, height: grid.height };
      drawTree(laidOut(root.current), new Canvas(grid, terminal, area, { ...area, width: area.width - 1 }));
      return grid;
    },
    get lines() {
      return linesIn(app.paint());
    },
    get text() {
      return app.lines.join(' ').replace(/\s+/g, ' ');
    },
    resize(columns, rows) {
      Object.assign(stdout, { columns, rows }).emit('resize');
      flush();
    },
    async send(...keys) {
      for (const key of keys) {
        stdin.write(key);
        await settle();
      }
    },
    async until(text) {
      await vi
        .waitUntil(() => app.text.includes(text), { timeout: 30_000, interval: 5 })
        .catch(() => {
          throw new Error(`Never saw ${text}. The screen:\n${app.lines.join('\n')}`);
        });
    },
    /** Clicks a cell, or the last place where this text is drawn. */
    async click(where) {
      const { lines } = app;
      const row = typeof where === 'string' ? lines.findLastIndex((line) => line.includes(where)) : where.y;
      const column = where.x ?? lines[row].lastIndexOf(where);
      await app.send(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`);
    },
  };
  await settle();
  return app;
}
