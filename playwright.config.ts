import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'network', testDir: 'test/network', timeout: 480_000 },
    { name: 'package', testDir: 'test/package', timeout: 480_000 },
    { name: 'bench', testDir: 'test/bench', testMatch: '*.bench.ts', timeout: 3_600_000 },
  ],
  fullyParallel: true,
  workers: 2,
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
    actionTimeout: 20_000,
  },
});
