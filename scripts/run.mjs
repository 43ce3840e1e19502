// The root package's scripts: node scripts/run.mjs TASK [ARGUMENTS]
import { install, pnpm } from './pnpm.mjs';

const [task, ...args] = process.argv.slice(2);
const turbo = (...words) => ['exec', 'turbo', ...words];

const TASKS = {
  build: () => pnpm(turbo('run', 'build')),
  lint: () => pnpm(['exec', 'biome', 'check', '--error-on-warnings', ...args]),
  test() {
    TASKS.lint();
    pnpm(turbo('run', 'build', 'typecheck'));
    pnpm(['exec', 'vitest', 'run', ...args]);
  },
};

install();
await TASKS[task]();
