import { chromium, test as base, expect } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.mjs';
import { seedRandomness, setBeat } from './outside.ts';
import { serveSite } from './site.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Seeds a context, and collects its uncaught errors and its requests to other origins. */
export async function prepare(context, { seed, beat, faults }) {
  await seedRandomness(context, seed);
  if (beat !== null) await setBeat(context, beat);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()))
      faults.push(request.url());
  });
}

export const test = base.extend({
  seed: [1, { option: true }],
  /** The computer's pause in milliseconds, or `null` to leave the page's timers alone. */
  beat: [0, { option: true }],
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

  context: async ({ context, seed, beat, faults }, use) => {
    await prepare(context, { seed, beat, faults });
    await use(context);
  },

  /** Starts a browser of its own on this test's profile, which outlives it. */
  launchProfile: async ({ seed, beat, faults }, use, { outputDir }) => {
    const contexts = [];
    await use(async () => {
      const context = await chromium.launchPersistentContext(
        `${outputDir}/profile`,
        launchOptions(),
      );
      await prepare(context, { seed: seed + contexts.push(context), beat, faults });
      return context;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Ends a browser as a crash or the system would, with no chance to tidy up. */
export async function kill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;
}

export { expect };
