import { defineConfig } from '@playwright/test';
import { findChrome } from './scripts/tools.mjs';

const DISABLED_FEATURES = [
  // Chrome would load its address bar's popups as two more pages for every test, which costs more than the game does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chrome reads only the last list that it is given, so this one repeats Playwright's.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

export default defineConfig({
  testDir: 'tests/e2e',
  // The page's own leads `#engine` to its declarations, and not to the code.
  tsconfig: 'tests/tsconfig.json',
  forbidOnly: Boolean(process.env.CI),
  // Most games run on the wall clock, so only two tests compete for the processor.
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  projects: [
    { name: 'chromium', grepInvert: /@cargo/ },
    // These compile for minutes and need no browser, so they come last, where they slow no game down.
    { name: 'cargo', grep: /@cargo/ },
  ],
  use: {
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChrome(), args: [`--disable-features=${DISABLED_FEATURES}`] },
    locale: 'en-US',
    colorScheme: 'dark',
    serviceWorkers: 'block',
  },
});
