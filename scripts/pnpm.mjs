// Runs the pinned pnpm, so that a machine needs only Node and npm. pnpm installs what is missing before it runs anything.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

// A global install of Boxcars builds it in a nested install, which must stay local.
const GLOBAL_SETTINGS =
  /^npm_config_(global|prefix|global_prefix|local_prefix|location|install_links|omit|production)$/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !GLOBAL_SETTINGS.test(name))),
  TURBO_TELEMETRY_DISABLED: '1',
  NODE_ENV: 'development',
};

/** Runs pnpm in the root and gives its output. If it fails, shows why and exits with its code. */
export function pnpm(args, { quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    env,
    encoding: 'utf8',
    stdio: ['ignore', ...(quiet ? ['pipe', 'pipe'] : ['inherit', 'inherit'])],
    shell: process.platform === 'win32',
  });
  if (status === 0) return stdout;
  process.stderr.write(error ? `${error.message}\n` : `${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}

export function install(options) {
  if (!existsSync(new URL('../node_modules/.modules.yaml', import.meta.url))) {
    pnpm(['install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false'], options);
  }
}
