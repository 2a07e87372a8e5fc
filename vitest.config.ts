import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOWEST = /(gallery-puzzles|docs|\/layout|process|mangled|challenge|solver)\.test\.ts$/;

/** A fresh clone has no timings, and a slow file that starts last leaves the other core idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    setupFiles: ['src/node/install.ts'],
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/install/**'],
    // Files share a process, so fonts, tables and compiled code stay warm. A test undoes whatever it stubs.
    isolate: false,
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    // Node loads the source itself, which rules out vi.mock.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', new URL('test/support/typescript.mjs', import.meta.url).href],
    // No test measures time: this only ends a hang, so it is generous enough for a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
