import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config.ts';

/** For `npm run test:packaged`, which builds nothing and needs no browser. */
export default defineConfig({
  testMatch: 'first-use.ts',
  outputDir: '../../test-results/packaged',
  reporter: 'list',
  timeout: journeys.timeout,
  expect: journeys.expect,
});
