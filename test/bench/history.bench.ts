// The home screen and the history with 20 stored games and with 2,000.
import { statSync, writeFileSync } from 'node:fs';
import { LEVELS } from '../../src/computer/levels.ts';
import { backupOf, importFile, savedGame } from '../e2e/support/backups.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { inDatabase } from '../e2e/support/outside.ts';
import { button, offlineReady } from '../e2e/support/player.ts';
import { median, percentile } from './support/figures.ts';
import { addStopwatch, appearedAt, timeAppearance } from './support/stopwatch.ts';

const LOADS = 15;

/** As finishing a game does. */
const dropCareer = (page) => inDatabase(page, (store) => store.delete(['career']));

/** Until an element that matches is on the screen. `before` runs in the page before each load. */
async function medianLoad(context, url, selector, before = () => {}) {
  const page = await context.newPage();
  await timeAppearance(page, selector);
  await page.goto(url);
  await appearedAt(page);
  const times = [];
  while (times.length < LOADS) {
    await before(page);
    await page.goto('about:blank');
    await page.goto(url);
    times.push(await appearedAt(page));
  }
  await page.close();
  return Math.round(median(times));
}

/** The gaps between frames while scrolling the page and paging through the games. */
async function frameGaps(page) {
  await page.evaluate(() => {
    window.gaps = [];
    const frame = (last) =>
      requestAnimationFrame((now) => (last && window.gaps.push(now - last), frame(now)));
    frame();
  });
  for (let turn = 0; turn < 30; turn++) {
    await page.mouse.wheel(0, turn % 10 < 5 ? 200 : -200);
    await button(page, turn % 4 < 2 ? 'Older' : 'Newer').dispatchEvent('click');
  }
  return page.evaluate(() => window.gaps);
}

test('the home screen and the history, with few games and with many', async ({
  launchProfile,
  site,
}, testInfo) => {
  const context = await launchProfile();
  await addStopwatch(context);
  const page = await context.newPage();
  const path = testInfo.outputPath('backup.json');
  for (const count of [20, 2000]) {
    const games = Array.from({ length: count }, (_, number) =>
      savedGame(number + 1, { level: LEVELS[number % 4] }),
    );
    writeFileSync(path, backupOf(games));
    await page.goto(`${site.url}#/settings`);
    await offlineReady(page);
    let start = performance.now();
    expect(await importFile(page, { path }, 600_000)).toContain('Added');
    const importing = (performance.now() - start) / 1000;
    start = performance.now();
    await page.goto(`${site.url}#/history`);
    await expect(
      page.getByText(new RegExp(`to \\d+ of ${count.toLocaleString('en')}$`)),
    ).toBeVisible({
      timeout: 600_000,
    });
    const firstVisit = (performance.now() - start) / 1000;
    await page.getByRole('img', { name: /your accuracy/ }).waitFor({ timeout: 600_000 });
    const gaps = await frameGaps(page);

    const [home, ranked, rankedAfterGame, history] = [
      await medianLoad(context, site.url, '.mode'),
      await medianLoad(context, site.url, 'bs-rank'),
      await medianLoad(context, site.url, 'bs-rank', dropCareer),
      await medianLoad(context, `${site.url}#/history`, '.games'),
    ];
    console.log(
      `${count} games (${(statSync(path).size / 1e6).toFixed(1)} MB): home ready in ${home} ms, its rank in ${ranked} ms (${rankedAfterGame} ms after a game), history in ${history} ms; ` +
        `frames in the history: 95th percentile ${percentile(gaps, 0.95).toFixed(0)} ms, longest ${percentile(gaps, 1).toFixed(0)} ms; ` +
        `import ${importing.toFixed(1)} s, first history after it ${firstVisit.toFixed(1)} s`,
    );
  }
});
