// Runs the pinned pnpm, so that a machine needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');
/** Whether these scripts started this process themselves, as when the build installs what it needs. */
export const isNested = process.env.BOXCARS_NESTED === '1';

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// A global install of Boxcars builds it in a nested install, which must stay local and needs the development tools.
const OUTER_SETTINGS =
  /^(node_env|npm_config_(global|prefix|global_prefix|local_prefix|location|install_links|omit|production|package|call))$/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name))),
  TURBO_TELEMETRY_DISABLED: '1',
  BOXCARS_NESTED: '1',
};

/** @param {{ quiet?: boolean }} options @returns {import('node:child_process').SpawnSyncOptionsWithStringEncoding} */
function makeSpawnOptions({ quiet = false }) {
  const output = quiet ? 'pipe' : 'inherit';
  return { cwd: root, env, encoding: 'utf8', stdio: ['ignore', output, output] };
}

/** @param {import('node:child_process').SpawnSyncReturns<string>} result */
function exitIfFailed({ status, error, stdout, stderr }) {
  if (status === 0) return;
  process.stderr.write(error ? `${error.message}\n` : `${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}

/**
 * Gives cross-spawn, which finds commands and quotes arguments on Windows too. In a fresh checkout it is installed
 * first, with a fixed command that is safe to pass to a shell. After that, pnpm notices a changed lockfile by itself.
 * @param {{ quiet?: boolean }} [options]
 * @returns {typeof import('cross-spawn')}
 */
export function loadSpawn(options = {}) {
  if (!existsSync(join(root, 'node_modules/cross-spawn'))) {
    const install = `npx --yes ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false`;
    exitIfFailed(spawnSync(install, { ...makeSpawnOptions(options), shell: true }));
  }
  return createRequire(import.meta.url)('cross-spawn');
}

/**
 * Runs pnpm in the root. If it fails, shows why and exits with its code.
 * @param {readonly string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export function pnpm(args, options = {}) {
  exitIfFailed(loadSpawn(options).sync('npx', ['--yes', packageManager, ...args], makeSpawnOptions(options)));
}

/**
 * Runs a tool that pnpm has already installed, without the seconds that starting pnpm again would take.
 * @param {string} tool
 * @param {readonly string[]} args
 */
export function runInstalled(tool, args) {
  exitIfFailed(loadSpawn().sync(join(root, 'node_modules/.bin', tool), args, makeSpawnOptions({})));
}
