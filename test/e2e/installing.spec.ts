import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, OFFLINE, test } from './support/fixtures.ts';
import { button, offlineReady, playShots, shotsAt, startSolo } from './support/player.ts';
import { nextVersion, nextVersionMark } from './support/site.mjs';

test.use(OFFLINE);

test.describe('under a sub-path', () => {
  test.use({ path: '/games/battleship/' });

  test('Chromium finds the app installable, with real icons', async ({ launchProfile, site }) => {
    const context = await launchProfile();
    const page = await context.newPage();
    await page.goto(site.url);
    await offlineReady(page);
    const session = await context.newCDPSession(page);
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });

    const { url, data } = await session.send('Page.getAppManifest');
    const { name, start_url, icons } = JSON.parse(data);
    expect([name, new URL(start_url, url).href]).toEqual(['Battleship', site.url]);
    const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    const found = [];
    for (const { src, purpose = 'any' } of [...icons, { src: apple, purpose: 'apple' }]) {
      const png = await (await page.request.get(new URL(src, url).href)).body();
      found.push(`${purpose} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
    }
    expect(found).toEqual(['any 192x192', 'any 512x512', 'maskable 512x512', 'apple 180x180']);
  });
});

test('the offline notice does not cover the top bar, and Home still says that it works offline', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/computer`);
  await offlineReady(page);
  // Counted once, because the notice goes by itself after a few seconds.
  expect(await page.getByText('Ready to play offline.').count()).toBe(0);
  await button(page, 'Home').click();
  await expect(page.getByText('Works offline')).toBeVisible();
});

test('an update mid-game waits to be asked, in each tab', async ({ page, context, site }, {
  outputDir,
}) => {
  await page.goto(site.url);
  await offlineReady(page);
  await startSolo(page);
  await playShots(page, ['A1']);
  const other = await context.newPage();
  await other.goto(page.url());

  site.publish(nextVersion(`${outputDir}/next`));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(button(page, 'Update')).toBeVisible();
  await playShots(page, ['B2']);
  await expect(nextVersionMark(page)).toHaveCount(0);

  await button(page, 'Update').click();
  await expect(nextVersionMark(page)).toHaveCount(1);
  await expect(shotsAt(page, 'Enemy waters')).toHaveCount(2);
  await playShots(page, ['C3']);

  await expect(nextVersionMark(other)).toHaveCount(0);
  await button(other, 'Update').click();
  await expect(nextVersionMark(other)).toHaveCount(1);
  await expect(shotsAt(other, 'Enemy waters')).toHaveCount(3);
});

test('an update is offered after a download that failed over a minute into the visit', async ({
  page,
  site,
}, { outputDir }) => {
  await page.clock.install();
  await page.goto(site.url);
  await offlineReady(page);
  await page.clock.fastForward('02:00');
  const showPageAgain = () =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

  const broken = nextVersion(`${outputDir}/broken`);
  rmSync(`${broken}/index.html`);
  site.publish(broken);
  const download = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const download = {};
    registration.addEventListener('updatefound', () => (download.worker = registration.installing));
    return download;
  });
  await showPageAgain();
  await expect.poll(() => download.evaluate(({ worker }) => worker?.state)).toBe('redundant');
  await expect(button(page, 'Update')).toHaveCount(0);

  site.publish(nextVersion(`${outputDir}/next`));
  await showPageAgain();
  await button(page, 'Update').click();
  await expect(nextVersionMark(page)).toHaveCount(1);
});

test('another site under the game’s path loads, and the game opens offline with a tracking parameter', async ({
  page,
  site,
}, { outputDir }) => {
  await page.goto(site.url);
  await offlineReady(page);
  mkdirSync(`${outputDir}/blog`, { recursive: true });
  writeFileSync(`${outputDir}/blog/index.html`, '<h1>A blog</h1>');
  site.publish(outputDir);
  await page.goto(`${site.url}blog/`);
  await expect(page.getByRole('heading')).toHaveText('A blog');

  await site.stop();
  await page.goto(`${site.url}?fbclid=abc#/history`);
  await expect(page.getByText('No finished games yet')).toBeVisible();
});

for (const [browser, makeOld] of Object.entries({
  'Firefox 114': () => delete Array.prototype.toSorted,
  'Chrome 110': () => (CSS.supports = () => false),
  'Safari 16.3': () => delete Document.prototype.adoptedStyleSheets,
}))
  test(`a browser that lacks what ${browser} lacks is told what it needs`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(makeOld);
    await page.goto(site.url);
    await expect(page.getByRole('main')).toContainText(
      /too old.*Safari 16.4, Chrome 111.*Firefox 115/s,
    );
  });

test('Install appears when the browser offers it, and shows the prompt', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(button(page, 'Install')).toHaveCount(0);
  // A headless browser has no install prompt, so this stands in for its offer.
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

for (const file of ['index.html', 'dist/index.html'])
  test(`${file}, opened as a file, says how to start`, async ({ page }) => {
    await page.goto(pathToFileURL(resolve(file)).href);
    await expect(page.getByText('npm start')).toBeVisible();
  });

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what it needs', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByText('needs JavaScript')).toBeVisible();
  });
});
