import { defineConfig } from 'vitest/config';

// These checks need Chromium, so they are not among the tests that `npm test` runs.
export default defineConfig({
  test: {
    include: ['apps/web/test/*.check.ts'],
    // Not a measure of speed: only a way out of a check that hangs.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
