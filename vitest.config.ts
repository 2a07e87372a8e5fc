import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['src/node/install.ts'],
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/install/**'],
    // No test measures time: this only ends a hang, so it is generous enough for a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
