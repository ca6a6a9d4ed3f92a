import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { devices } from '@playwright/test';
import { expect, OFFLINE, test } from './support/fixtures.ts';
import { button, offlineReady, playShots, shotsAt, startSolo } from './support/player.ts';
import { nextVersion } from './support/site.mjs';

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
  await expect(page).toHaveTitle('Battleship');

  await button(page, 'Update').click();
  await expect(page).toHaveTitle('Battleship II');
  await expect(shotsAt(page, 'Enemy waters')).toHaveCount(2);
  await playShots(page, ['C3']);

  await expect(other).toHaveTitle('Battleship');
  await button(other, 'Update').click();
  await expect(other).toHaveTitle('Battleship II');
  await expect(shotsAt(other, 'Enemy waters')).toHaveCount(3);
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

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('Install gives instructions', async ({ page, site }) => {
    await page.goto(site.url);
    await button(page, 'Install').click();
    await expect(page.getByText('then Add to Home Screen')).toBeVisible();
  });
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
