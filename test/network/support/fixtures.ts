import { join } from 'node:path';
import { chromium, expect, firefox, test as base } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium, findOnPath } from '../../../scripts/browser.mjs';
import { FakeCamera } from '../../e2e/support/camera.ts';
import { PHONE } from '../../e2e/support/fixtures.ts';
import { openFriends } from '../../e2e/support/friends.ts';
import { seedRandomness, spaceClicks } from '../../e2e/support/outside.ts';
import { Lan } from './lan.ts';

const inHost = (launcher, host, path) => ({
  executablePath: join(import.meta.dirname, launcher),
  env: { ...process.env, HOST_PID: String(host.pid), BROWSER_PATH: path },
});

async function launchChromium(host, camera) {
  const args = [...CHROMIUM_FLAGS, ...(camera?.flags ?? [])];
  const browser = await chromium.launch({
    ...inHost('chromium-in-host.sh', host, findChromium()),
    args,
  });
  return [browser, await browser.newContext({ ...PHONE, permissions: camera ? ['camera'] : [] })];
}

export async function launchFirefox(host, camera) {
  const path = findOnPath('firefox-esr') ?? findOnPath('firefox');
  if (!path) throw new Error('These tests need Firefox on PATH');
  const browser = await firefox.launch({
    ...inHost('firefox-in-host.mjs', host, path),
    channel: 'moz-firefox',
    args: [],
    firefoxUserPrefs: {
      'media.navigator.streams.fake': Boolean(camera),
      'media.navigator.permission.disabled': Boolean(camera),
      'media.navigator.permission.fake': Boolean(camera),
      'ui.prefersReducedMotion': 1,
    },
  });
  return [browser, await browser.newContext({ viewport: PHONE.viewport })];
}

export const test = base.extend({
  seed: [1, { option: true }],

  /** Starts a browser on a new host of this test's network, at the Play a friend screen. */
  openHost: async ({ seed }, use, testInfo) => {
    const lan = await new Lan().start();
    const browsers = [];
    const errors = [];
    await use(async (name, { browser = 'Chromium', camera: hasCamera = true, ...network } = {}) => {
      const host = await lan.addHost(network);
      const camera = hasCamera ? new FakeCamera(testInfo.outputPath(`${name}.y4m`)) : undefined;
      const [launched, context] = await (browser === 'Firefox' ? launchFirefox : launchChromium)(
        host,
        camera,
      );
      await seedRandomness(context, seed + browsers.push(launched));
      await spaceClicks(context);
      const page = await context.newPage();
      page.on('pageerror', ({ message }) => {
        // Firefox logs this of its own accord whenever a connection dies.
        if (!message.startsWith('ICE failed')) errors.push(`${name}: ${message}`);
      });
      await page.goto(host.url);
      await openFriends(page, name);
      return { page, host, camera, browser: launched };
    });
    await Promise.all(browsers.map((browser) => browser.close()));
    lan.stop();
    expect(errors).toEqual([]);
  },
});

export { expect };
