import { defineConfig } from 'vitest/config';

// These checks need browsers, so they are not among the tests that `npm test` runs.
export default defineConfig({
  test: {
    include: ['apps/web/test/*.check.ts'],
    // Firefox and WebKit need a display, and few computers have both.
    exclude: process.env.BOXCARS_ALL_BROWSERS ? [] : ['**/engines.check.ts'],
    // Not a measure of speed: only a way out of a check that hangs.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    // Much of a check is waiting for the screen to be still, so more of them than processors can run.
    maxWorkers: 3,
  },
});
