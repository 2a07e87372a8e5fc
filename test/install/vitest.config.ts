import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/install/**/*.test.ts'],
    // No test measures time: these only end a hang, and allow for a slow registry.
    testTimeout: 300_000,
    hookTimeout: 900_000,
  },
});
