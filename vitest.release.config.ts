import { defineConfig } from 'vitest/config';
import unit from './vitest.config.ts';

/** Slow checks against the built bundles and real outside programs: `npm run test:release`. */
export default defineConfig({
  test: {
    ...unit.test,
    projects: undefined,
    include: ['{core,renderer,electron,content,scripts,e2e}/**/*.release.ts'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
