// Runs the pinned pnpm, so that a machine needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');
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

function run(args, { quiet = false } = {}) {
  const output = quiet ? 'pipe' : 'inherit';
  const options = {
    cwd: root,
    env,
    encoding: 'utf8',
    stdio: ['ignore', output, output],
    shell: process.platform === 'win32',
  };
  const { status, error, stdout, stderr } = spawnSync('npx', ['--yes', packageManager, ...args], options);
  if (status === 0) return;
  process.stderr.write(error ? `${error.message}\n` : `${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}

/** Runs pnpm in the root, installing first if need be. If it fails, shows why and exits with its code. */
export function pnpm(args, options) {
  // After the first install, pnpm notices a changed lockfile by itself.
  if (!existsSync(join(root, 'node_modules/.modules.yaml')))
    run(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], options);
  run(args, options);
}
