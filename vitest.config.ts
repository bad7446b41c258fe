import { defineConfig } from 'vitest/config';

/** These replace parts of Node or Electron, which no other test may see. */
const ISOLATED = ['electron/main/**/*.test.ts', 'electron/host/disk.test.ts'];

export default defineConfig({
  test: {
    projects: [
      // Files share a process where they can, since loading the core again takes as long as testing it.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{core,content,electron,scripts}/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'window',
          include: ['renderer/**/*.test.ts'],
          isolate: false,
          setupFiles: ['renderer/testing/browser.ts'],
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    setupFiles: ['core/catalog/systems.ts', 'core/testing/seed-properties.ts'],
    maxWorkers: '100%',
    // Time limits only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-electron-in-tests' },
  },
});
