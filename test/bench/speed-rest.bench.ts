// The main thread's CPU time in a battle at rest, with the sea moving and a ship burning.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { WebSocket } from 'ws';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browser.mjs';
import { expect, test } from '../e2e/support/fixtures.ts';
import { playShots, startSolo, winningShots } from '../e2e/support/player.ts';
import { cpuTimeOf } from './support/stopwatch.ts';

const SETTLE_MS = 3000;
const REST_MS = 10_000;
const PORT = 9333;
const DEBUGGER = `http://127.0.0.1:${PORT}`;

/** Playwright keeps every page visible while it is connected, so this talks to the page without it. */
async function attachTo(url) {
  const targets = await (await fetch(`${DEBUGGER}/json`)).json();
  const page = targets.find((target) => target.type === 'page' && target.url.startsWith(url));
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  await once(socket, 'open');
  return {
    async send(method, params) {
      socket.send(JSON.stringify({ id: 1, method, params }));
      for await (const [data] of on(socket, 'message'))
        if (JSON.parse(data).id) return JSON.parse(data).result;
    },
  };
}

test('a battle at rest, in view and hidden', async ({ site }, { outputDir }) => {
  const flags = ['--headless', `--remote-debugging-port=${PORT}`, `--user-data-dir=${outputDir}`];
  const child = spawn(findChromium(), [...CHROMIUM_FLAGS, ...flags], { stdio: 'ignore' });
  try {
    await expect(() => fetch(`${DEBUGGER}/json`)).toPass();
    const browser = await chromium.connectOverCDP(DEBUGGER, { noDefaults: true });
    const [context] = browser.contexts();
    const page = await context.newPage();
    await page.goto(site.url);
    await startSolo(page);
    await playShots(page, (await winningShots(page)).slice(0, 3));
    await browser.close();
    const session = await attachTo(site.url);
    await session.send('Performance.enable');

    for (const [state, limit] of [
      ['visible', 0.02],
      ['hidden', 0.0005],
    ]) {
      if (state === 'hidden') await fetch(`${DEBUGGER}/json/new?about:blank`, { method: 'PUT' });
      await wait(SETTLE_MS);
      const { result } = await session.send('Runtime.evaluate', {
        expression: 'document.visibilityState',
      });
      expect(result.value).toBe(state);
      const share = (await cpuTimeOf(session, () => wait(REST_MS))) / REST_MS;
      console.log(`at rest, ${state}: ${(100 * share).toFixed(2)}% of the main thread`);
      expect.soft(share).toBeLessThan(limit);
    }
  } finally {
    child.kill();
    await once(child, 'exit');
  }
});
