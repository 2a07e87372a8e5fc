import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['src/node/install.ts'],
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/install/**'],
    // Files share a process, so fonts, tables and compiled code stay warm. A test undoes whatever it stubs.
    isolate: false,
    maxWorkers: '100%',
    // Node loads the source itself, which rules out vi.mock.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', new URL('test/support/typescript.mjs', import.meta.url).href],
    // No test measures time: this only ends a hang, so it is generous enough for a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
