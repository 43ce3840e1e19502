// Starting pnpm and turbo takes seconds even when there is nothing to do, and a game should start at once.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './pnpm.mjs';

const STAMP = join(root, 'apps/tui/dist/.sources');

/** @param {string} path @returns {number[]} */
function changeTimes(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [stats.mtimeMs];
  const names = readdirSync(path).filter((name) => !['node_modules', 'dist', '.turbo', 'test'].includes(name));
  return names.flatMap((name) => changeTimes(join(path, name)));
}

export function buildIfStale() {
  const sources = ['apps', 'packages', 'pnpm-lock.yaml', 'tsconfig.base.json']
    .flatMap((name) => changeTimes(join(root, name)))
    .join();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;
  process.stderr.write('Building Boxcars. The first time takes about half a minute.\n');
  pnpm(['exec', 'turbo', 'run', 'build'], { quiet: true });
  writeFileSync(STAMP, sources);
}
