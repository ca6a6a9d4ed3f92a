import { chromium, test as base, expect } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.mjs';
import { FakeCamera } from './camera.ts';
import { keepRealFrames, seedRandomness, setPause, spaceClicks } from './outside.ts';
import { serveSite } from './site.mjs';

export const OFFLINE = { serviceWorkers: 'allow' };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Seeds a context, and collects its uncaught errors and its requests to other origins. */
export async function prepare(context, { seed, pauseMs, faults }) {
  await seedRandomness(context, seed);
  await spaceClicks(context);
  await keepRealFrames(context);
  if (pauseMs !== null) await setPause(context, pauseMs);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    if (
      !/^(https?:\/\/(localhost|127\.0\.0\.1|10\.77\.0\.2):|file:|blob:|data:)/.test(request.url())
    )
      faults.push(request.url());
  });
}

export const test = base.extend({
  seed: [1, { option: true }],
  /** The computer's pause in milliseconds, or `null` to leave the page's timers alone. */
  pauseMs: [0, { option: true }],
  path: ['/', { option: true }],

  site: async ({ path }, use) => {
    const site = await serveSite({ path });
    await use(site);
    await site.stop();
  },

  faults: [
    async ({ seed }, use) => {
      const faults = [];
      await use(faults);
      expect(faults, `uncaught errors or requests to another origin, seed ${seed}`).toEqual([]);
    },
    { auto: true },
  ],

  context: async ({ context, seed, pauseMs, faults }, use) => {
    await prepare(context, { seed, pauseMs, faults });
    await use(context);
  },

  /** Opens the game on a phone of its own: another context, with no camera. */
  openDevice: async ({ browser, site, seed, faults }, use) => {
    const contexts = [];
    await use(async (url = site.url, prepareContext = () => {}) => {
      const context = await browser.newContext(PHONE);
      await prepare(context, { seed: seed + contexts.push(context), pauseMs: null, faults });
      await prepareContext(context);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Opens the game in a Chromium of its own, whose camera shows whatever it is pointed at. */
  openWithCamera: async ({ site, seed, faults }, use, testInfo) => {
    const browsers = [];
    await use(async ({ allowed = true, cameras = 1 } = {}) => {
      const camera = new FakeCamera(testInfo.outputPath(`camera-${browsers.length}.y4m`));
      // A video file gives one camera. With several, each shows Chromium's test pattern.
      const flags =
        cameras > 1 ? [`--use-fake-device-for-media-stream=device-count=${cameras}`] : camera.flags;
      const options = launchOptions();
      const browser = await chromium.launch({
        ...options,
        args: [...options.args, ...flags],
      });
      const context = await browser.newContext({
        ...PHONE,
        ...OFFLINE,
        permissions: allowed ? ['camera'] : [],
      });
      await prepare(context, { seed: seed + 100 + browsers.push(browser), pauseMs: null, faults });
      const page = await context.newPage();
      await page.goto(site.url);
      return { page, camera };
    });
    await Promise.all(browsers.map((browser) => browser.close()));
  },

  /** Starts a browser of its own on this test's profile, which outlives it. */
  launchProfile: async ({ seed, pauseMs, faults }, use, { outputDir }) => {
    const contexts = [];
    await use(async (options = {}, profile = 'profile') => {
      const context = await chromium.launchPersistentContext(`${outputDir}/${profile}`, {
        ...launchOptions(),
        ...options,
      });
      await prepare(context, { seed: seed + contexts.push(context), pauseMs, faults });
      return context;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Gives a function that ends the browser at once, as a crash would, with no chance to tidy up. */
export async function makeKiller(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return () => {
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    return closed;
  };
}

export { expect };
