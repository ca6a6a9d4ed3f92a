import { expectPinnedWeek } from '../e2e/support/dailies.ts';
import { seedRandomness, setPause, spaceClicks } from '../e2e/support/outside.ts';
import { button, cell, heading, marksOn, offlineReady, overflow } from '../e2e/support/player.ts';
import { playShots, playShotsBy, startSolo, status, winningShots } from '../e2e/support/player.ts';
import { serveSite } from '../e2e/support/site.mjs';
import { expect, launchFirefox, test } from './support/fixtures.ts';

test('in Firefox, after one visit, a solo game is played offline, resumed, won and reviewed', async ({
  seed,
}) => {
  const site = await serveSite();
  const [browser, context] = await launchFirefox(process);
  try {
    await seedRandomness(context, seed);
    await setPause(context, 0);
    await spaceClicks(context);
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto(site.url);
    await offlineReady(page);
    await site.stop();
    await page.reload();

    await startSolo(page);
    const shots = await winningShots(page);
    await playShotsBy((_, name) => cell(page, name).click(), page, shots.slice(0, 8));
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    const shown = await marksOn(page);
    expect(shown.map(({ length }) => length)).toEqual([8, 8]);
    await page.reload();
    await expect(status(page)).toContainText('Your turn');
    expect(await marksOn(page)).toEqual(shown);
    await playShots(page, shots.slice(8));
    await expect(heading(page, 'You are the winner!')).toBeVisible();
    await button(page, 'Review').click();
    await expect(page.getByRole('figure', { name: 'Accuracy' })).toContainText(/\d+%/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    await site.stop();
  }
});

test('Firefox deals the pinned Dailies', async () => {
  const site = await serveSite();
  const [browser, context] = await launchFirefox(process);
  try {
    await spaceClicks(context);
    await expectPinnedWeek(await context.newPage(), site.url);
  } finally {
    await browser.close();
    await site.stop();
  }
});
