import { defineConfig } from '@playwright/test';
import { findChrome } from './scripts/tools.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  // The page's own leads `#engine` to its declarations, and not to the code.
  tsconfig: 'tests/tsconfig.json',
  forbidOnly: Boolean(process.env.CI),
  // Games run on the wall clock, so tests don't compete for the processor.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChrome() },
    locale: 'en-US',
    colorScheme: 'dark',
    serviceWorkers: 'block',
  },
});
