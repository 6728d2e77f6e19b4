import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These run the built CLI, which is rebuilt first if it is stale. */
const END_TO_END = 'test/cli/**/*.test.ts';
/** It loads the bundle, in a process that has not parsed anything yet. */
const OF_THE_BUNDLE = 'test/cli/library.test.ts';
/** These start runners, databases and browsers. */
const OUTSIDE = 'test/{run,deliver,docs}/**/*.test.ts';
const built = { globalSetup: 'test/cli/support/build.mjs', setupFiles: 'test/cli/support/cache.ts' };

export default defineConfig({
  test: {
    // Vitest leaves a core free, which on two cores halves the speed.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Loading the source anew for each file takes longer than the tests do. No test mocks a module.
    isolate: false,
    // The tests use only loopback, and extra certificates triple the cost of starting Node.
    env: { NODE_EXTRA_CA_CERTS: '' },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [END_TO_END, OUTSIDE] } },
      { extends: true, test: { name: 'outside', include: [OUTSIDE] } },
      { extends: true, test: { name: 'cli', include: [END_TO_END], exclude: [OF_THE_BUNDLE], ...built } },
      { extends: true, test: { name: 'bundle', include: [OF_THE_BUNDLE], isolate: true, ...built } },
    ],
  },
});
