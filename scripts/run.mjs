// The root package's scripts: node scripts/run.mjs TASK [ARGUMENTS]
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './build-if-stale.mjs';
import { isNested, pnpm, root, runInstalled } from './pnpm.mjs';

const [task = '', ...args] = process.argv.slice(2);
/** @param {string[]} command */
const exec = (...command) => pnpm(['exec', ...command]);

/** @type {Record<string, () => unknown>} */
const TASKS = {
  build: () => exec('turbo', 'run', 'build'),
  // An install from a git URL builds here. The install that the build itself may run must not build again.
  prepare() {
    if (!isNested) buildIfStale();
  },
  dev: () => exec('turbo', 'watch', 'build', 'typecheck'),
  lint: () => exec('biome', 'check', '--error-on-warnings', ...args),
  test() {
    exec('turbo', 'run', 'build', 'typecheck', 'check:source', '--output-logs=errors-only');
    runInstalled('vitest', ['run', ...args]);
  },
  'test:long'() {
    exec('turbo', 'run', 'build', '--output-logs=errors-only');
    exec('vitest', 'run', '--mode', 'long', ...args);
  },
  async start() {
    buildIfStale();
    // npm runs scripts in the root. The app should see the folder that the user was in, and not the word "start".
    process.chdir(process.env.INIT_CWD ?? '.');
    process.argv.splice(2, 1);
    // The app runs in this process, because a task of turbo's would not get the terminal.
    await import('../apps/tui/bin/boxcars.js');
  },
  tarballs() {
    buildIfStale();
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    // The root is left out. It is a package only for installs by git URL, and its command would clash with the app's.
    pnpm(['--filter', '@boxcars/*', 'pack', '--pack-destination', join(root, 'dist')], { quiet: true });
    console.log('The tarballs are in dist/.');
  },
  /** One of the app's own scripts, which needs the project built. */
  tsx() {
    buildIfStale();
    pnpm(['--dir', 'apps/tui', 'exec', 'tsx', ...args]);
  },
};

const runTask = TASKS[task];
if (!runTask) throw new Error(`There is no task "${task}". The tasks are ${Object.keys(TASKS).join(', ')}.`);
await runTask();
