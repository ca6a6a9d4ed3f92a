import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Runs all of axe's default rules on the page as it stands, and those on colour again in the dark. */
export async function expectAccessible(page, screen) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [
    ['dark', ['color-contrast', 'link-in-text-block']],
    ['light'],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const found = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({
        ...(runOnly && { runOnly }),
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, runOnly);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
