import { defineConfig } from 'vitest/config';

const LONG_TESTS = '{apps,packages}/**/*.long.test.{ts,tsx}';
const ALL_TESTS = '{apps,packages}/**/*.test.{ts,tsx}';

// `npm run test:long` sets the mode to "long".
export default defineConfig(({ mode }) => ({
  // The screens run on React's production build, as they do in the app. Its development build is much slower.
  oxc: { jsx: { runtime: 'automatic', development: false } },
  test: {
    include: [mode === 'long' ? LONG_TESTS : ALL_TESTS],
    exclude: mode === 'long' ? ['**/node_modules/**'] : ['**/node_modules/**', LONG_TESTS],
    env: { NODE_ENV: 'production' },
    // Test files share a process, so that each module is loaded once and each game is solved once.
    isolate: false,
    setupFiles: ['apps/tui/test/support/clean-up.ts'],
    // Node loads the built packages itself. Through Vitest's loader their inner loops run several times slower.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    // Not a measure of speed: only a way out of a test that hangs.
    testTimeout: 120_000,
    maxWorkers: 2,
  },
}));
