// Starting pnpm and turbo takes seconds even when there is nothing to do, and a game should start at once.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './pnpm.mjs';

const SOURCES = ['apps', 'packages', 'pnpm-lock.yaml', 'tsconfig.base.json'];
const NOT_SOURCES = ['node_modules', 'dist', '.turbo', 'test'];
/** Holds the time at which each source file was changed, as it was at the last build. */
const STAMP = join(root, 'apps/tui/dist/.sources');

/** @param {string} path @returns {number[]} */
function listChangeTimes(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [stats.mtimeMs];
  const names = readdirSync(path).filter((name) => !NOT_SOURCES.includes(name));
  return names.flatMap((name) => listChangeTimes(join(path, name)));
}

export function buildIfStale() {
  const times = SOURCES.flatMap((name) => listChangeTimes(join(root, name))).join();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === times) return;
  process.stderr.write('Building Boxcars. The first time takes about half a minute.\n');
  pnpm(['exec', 'turbo', 'run', 'build'], { quiet: true });
  writeFileSync(STAMP, times);
}
