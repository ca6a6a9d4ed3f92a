import { expect, test as base } from '../../e2e/support/fixtures.ts';
import { serveSite } from '../../e2e/support/site.mjs';
import { DrivenPage } from './driven-page.ts';
import { ScriptedPage } from './scripted-page.ts';

export const test = base.extend({
  webkit: async ({ seed }, use, { outputDir }) => {
    const page = new DrivenPage(seed + 50);
    try {
      await page.start(outputDir);
      await use(page);
      expect(await page.evaluate(() => window.errors)).toEqual([]);
    } finally {
      await page.stop();
    }
  },

  /** A WebKit that can be restarted or lose its network process, at the home screen of its own site. */
  scripted: async ({ seed }, use, { outputDir }) => {
    const page = new ScriptedPage(seed);
    const site = await serveSite({ folder: await page.prepare(outputDir) });
    try {
      await page.launch(site.url);
      await use({ page, site });
      expect(await page.evaluate(() => window.errors)).toEqual([]);
    } finally {
      await page.stop();
      await site.stop();
    }
  },
});

export { expect };
