// The main thread's CPU time in a battle at rest, with the sea moving and a ship burning.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browser.mjs';
import { expect, test } from '../e2e/support/fixtures.ts';
import { playShots, startSolo, winningShots } from '../e2e/support/player.ts';
import { cpuTimeOf } from './support/stopwatch.ts';

const SETTLE_MS = 3000;
const REST_MS = 10_000;
const PORT = 9333;

test('a battle at rest, in view and hidden', async ({ site }, { outputDir }) => {
  // A browser that Playwright starts keeps every page visible.
  const flags = ['--headless', `--remote-debugging-port=${PORT}`, `--user-data-dir=${outputDir}`];
  const child = spawn(findChromium(), [...CHROMIUM_FLAGS, ...flags], { stdio: 'ignore' });
  try {
    await expect(() => fetch(`http://127.0.0.1:${PORT}/json`)).toPass();
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${PORT}`, { noDefaults: true });
    const [context] = browser.contexts();
    const page = await context.newPage();
    await page.goto(site.url);
    await startSolo(page);
    await playShots(page, (await winningShots(page)).slice(0, 3));
    const session = await context.newCDPSession(page);
    await session.send('Performance.enable');
    const { windowId } = await session.send('Browser.getWindowForTarget');

    for (const [state, limit] of [
      ['visible', 0.02],
      ['hidden', 0.0005],
    ]) {
      if (state === 'hidden')
        await session.send('Browser.setWindowBounds', {
          windowId,
          bounds: { windowState: 'minimized' },
        });
      await wait(SETTLE_MS);
      expect(await page.evaluate(() => document.visibilityState)).toBe(state);
      const share = (await cpuTimeOf(session, () => wait(REST_MS))) / REST_MS;
      console.log(`at rest, ${state}: ${(100 * share).toFixed(2)}% of the main thread`);
      expect.soft(share).toBeLessThan(limit);
    }
  } finally {
    child.kill();
    await once(child, 'exit');
  }
});
