import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

const OFFLINE = { serviceWorkers: 'allow' } as const;

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'devices', testDir: 'test/devices' },
    { name: 'network', testDir: 'test/network', workers: 3, timeout: 480_000, use: OFFLINE },
    { name: 'languages', testDir: 'test/languages', workers: 2, timeout: 480_000 },
    { name: 'package', testDir: 'test/package', timeout: 480_000, use: OFFLINE },
    { name: 'release', testDir: 'test/release', workers: 1, use: OFFLINE },
    { name: 'webkit', testDir: 'test/webkit', workers: 1 },
    { name: 'proxy', testDir: 'test/proxy' },
    {
      name: 'bench',
      testDir: 'test/bench',
      testMatch: '*.bench.ts',
      timeout: 3_600_000,
      use: OFFLINE,
    },
    { name: 'soak', testDir: 'test/soak', timeout: 3_600_000, use: OFFLINE },
    { name: 'samples', testDir: 'test/samples', testMatch: 'make-samples.ts' },
  ],
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  // Limits for a hang, not measures of speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    // Drawing animations in software would take most of the time. Tests of motion turn it back on.
    reducedMotion: 'reduce',
    // Storing the whole game for offline play is slow too. Tests of that allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
});
