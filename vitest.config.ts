import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      // Pure code needs no fresh process for each file, and loading it again takes as long as testing it.
      { extends: true, test: { name: 'pure', include: ['{core,content}/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'window',
          include: ['renderer/**/*.test.ts'],
          isolate: false,
          setupFiles: ['renderer/testing/browser.ts'],
        },
      },
      { extends: true, test: { name: 'node', include: ['{electron,scripts}/**/*.test.ts'] } },
    ],
    setupFiles: ['core/catalog/systems.ts', 'core/testing/seed-properties.ts'],
    maxWorkers: '100%',
    // Time limits only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-electron-in-tests' },
  },
});
