// A phone that is four times slower than this machine: a cold start, and memory.
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import {
  button,
  heading,
  offlineReady,
  startSolo,
  status,
  winningShots,
} from '../e2e/support/player.ts';
import { median } from './support/figures.ts';
import { addPauseSkipping, playWithoutPauses } from './support/skip-pauses.ts';
import { addStopwatch, appearedAt, slowDown, timeAppearance } from './support/stopwatch.ts';

test.use({ ...PHONE, reducedMotion: 'no-preference', pauseMs: null });

test('a cold start, in a new browser process each time', async ({ launchProfile, site }) => {
  const start = async (profile, url, selector) => {
    const context = await launchProfile(PHONE, profile);
    await addStopwatch(context);
    await timeAppearance(context, selector);
    const page = await context.newPage();
    await slowDown(await context.newCDPSession(page));
    await page.goto(url);
    return { page, time: await appearedAt(page) };
  };
  const measure = async (title, profileOf, url, selector) => {
    const times = [];
    while (times.length < 7) {
      const { page, time } = await start(profileOf(times.length), url, selector);
      times.push(time);
      await page.context().close();
    }
    console.log(`${title}: median ${median(times).toFixed(0)} ms of ${times.length}`);
  };
  await measure('a first visit, to the menu', (run) => `new-${run}`, site.url, '.mode');

  const { page } = await start('installed', site.url, '.mode');
  await offlineReady(page);
  await startSolo(page);
  const game = page.url();
  await page.context().close();
  await site.stop();
  await measure('installed and offline, to the menu', () => 'installed', site.url, '.mode');
  await measure('the same, to a game’s turn', () => 'installed', game, '[gesture=fire]');
});

test('the heap, after 5 games and after 50', async ({ page, context, site }) => {
  await addPauseSkipping(context);
  const session = await context.newCDPSession(page);
  await page.goto(`${site.url}#/computer`);
  const heaps = {};
  for (let game = 1; game <= 50; game++) {
    await button(page, 'Ready').click();
    await expect(status(page)).toContainText('Your turn');
    await playWithoutPauses(page, await winningShots(page));
    await page.keyboard.press('Shift');
    await expect(heading(page, 'You are the winner!')).toBeVisible();
    await button(page, 'Play Again').click();
    await expect(button(page, 'Ready')).toBeVisible();
    if (game !== 5 && game !== 50) continue;
    for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    heaps[game] = usedSize;
    console.log(
      `after ${game} games: ${(usedSize / 1e6).toFixed(2)} MB of script heap, ` +
        `${(embedderHeapUsedSize / 1e6).toFixed(2)} MB of the page's, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
  console.log(`growth: ${(100 * (heaps[50] / heaps[5] - 1)).toFixed(1)}%`);
  expect(heaps[50] / heaps[5]).toBeLessThanOrEqual(1.2);
});
