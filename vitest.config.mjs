import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/**/*.test.{ts,tsx}'],
    // Not a measure of speed: only a way out of a test that hangs.
    testTimeout: 120_000,
    maxWorkers: 2,
  },
});
