import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,renderer,electron,content,scripts}/**/*.test.ts'],
    setupFiles: ['core/testing/seed-properties.ts'],
    maxWorkers: '100%',
    // Time limits only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'no-electron-in-tests' },
  },
});
