import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const LONG_TESTS = '{apps,packages}/**/*.long.test.{ts,tsx}';
const ALL_TESTS = '{apps,packages}/**/*.test.{ts,tsx}';
const APP_TESTS = 'apps/tui/test/*.test.ts';
const SOURCES = ['apps/tui/src', 'packages/dice/src', 'packages/eyes-have-it/src', 'packages/shut-the-box/src'];

/** The test files that try a sample in `npm test`, and many more cases in the long tests. */
function listSoaks() {
  const locate = (path) => join(import.meta.dirname, path);
  const files = SOURCES.flatMap((folder) =>
    readdirSync(locate(folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  return files.filter((file) => /\.test\.tsx?$/.test(file) && readFileSync(locate(file), 'utf8').includes('IS_LONG'));
}

/** `npm run test:long` sets the mode to "long". The mode "strategies" runs only the long tests of strategies, without their soaks. */
function chooseTests(mode) {
  if (mode === 'long') return { include: [LONG_TESTS, APP_TESTS, ...listSoaks()], exclude: ['**/node_modules/**'] };
  if (mode === 'strategies') return { include: ['apps/tui/test/strategies*.long.test.ts'] };
  return { include: [ALL_TESTS], exclude: ['**/node_modules/**', LONG_TESTS] };
}
export default defineConfig(({ mode }) => ({
  // The screens run on React's production build, as they do in the app. Its development build is much slower.
  oxc: { jsx: { runtime: 'automatic', development: false } },
  test: {
    ...chooseTests(mode),
    env: { NODE_ENV: 'production' },
    // Test files share a process, so that each module is loaded once and each game is solved once.
    isolate: false,
    setupFiles: ['apps/tui/test/support/clean-up.ts'],
    // Node loads the built packages itself. Through Vitest's loader their inner loops run several times slower.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    // Not a measure of speed: only a way out of a test that hangs.
    testTimeout: 120_000,
    // Many tests spend time waiting for the app, so a third worker helps even on two processors.
    maxWorkers: 3,
  },
}));
