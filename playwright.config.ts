import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './scripts/lib/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results/e2e',
  globalSetup: './e2e/support/build-first.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Time limits only catch hangs. Speed is measured by `npm run bench`.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumLaunchOptions(),
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
