// Chromium, with the parts of an iPhone's browser that differ replaced from outside.
import { devices } from '@playwright/test';
import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { openFriends, pairByText } from '../e2e/support/friends.ts';
import {
  button,
  heading,
  playShots,
  resign,
  showTarget,
  startSolo,
  status,
} from '../e2e/support/player.ts';

test.use({ ...PHONE, userAgent: devices['iPhone 15'].userAgent });

const weekLimit = (page) => page.getByText('deletes your games after seven days');

const pretendInstalled = (page) =>
  page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes('standalone') ? 'all' : query);
  });

test('Install gives instructions', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Install').click();
  await expect(page.getByText('then Add to Home Screen')).toBeVisible();
});

test('the seven-day limit is told once there is a game to lose, beside Install and a backup', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expect(button(page, 'Install')).toBeVisible();
  await expect(weekLimit(page)).toHaveCount(0);
  await startSolo(page);
  await button(page, 'Home').click();
  await expect(weekLimit(page)).toBeVisible();
  await expect(button(page, 'Install')).toHaveCount(1);
  await expectAccessible(page, 'the seven-day limit');

  await page.goForward();
  await resign(page);
  await button(page, 'Home').click();
  await page.reload();
  await button(page, 'Back up').click();
  await expect(button(page, 'Export')).toBeVisible();
  await expect(weekLimit(page)).toBeVisible();
});

for (const [reason, prepare] of Object.entries({
  'the game is installed': pretendInstalled,
  'storage is persistent': (page) =>
    page.addInitScript(() => (navigator.storage.persist = async () => true)),
}))
  test(`the seven-day limit is not told if ${reason}`, async ({ page, site }) => {
    await prepare(page);
    await page.goto(site.url);
    await startSolo(page);
    await button(page, 'Home').click();
    await button(page, 'Settings').click();
    await expect(button(page, 'Export')).toBeVisible();
    await expect(weekLimit(page)).toHaveCount(0);
  });

test('once installed, a backup goes to the share sheet, and is not called saved until it is taken', async ({
  page,
  site,
}) => {
  await pretendInstalled(page);
  await page.addInitScript(() => {
    const answers = ['NotAllowedError', 'AbortError'];
    navigator.share = async ({ files: [file] }) => {
      if (answers.length) throw new DOMException('No', answers.shift());
      window.shared = JSON.parse(await file.text());
    };
  });
  await page.goto(site.url);
  await startSolo(page);
  await page.goto(`${site.url}#/settings`);
  for (const name of ['Export', 'Save']) {
    await button(page, name).click();
    await expect(status(page)).toContainText('has not been saved yet');
  }
  await button(page, 'Save').click();
  await expect(status(page)).toContainText(/Exported 1 game.*went to the place that you chose/);
  await expect(button(page, 'Save')).toHaveCount(0);
  expect(await page.evaluate(() => window.shared.games.length)).toBe(1);
});

test('the wake lock is asked for at Invite, and again at each tap until it is held', async ({
  page,
  site,
  openDevice,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    window.asked = 0;
    navigator.wakeLock.request = async () => {
      window.asked++;
      if (!window.allowed) throw new DOMException('No recent tap', 'NotAllowedError');
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await page.goto(site.url);
  await openFriends(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await button(page, 'Invite').click();
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await button(page, 'Cancel').click();

  const guest = await openDevice();
  await openFriends(guest);
  await pairByText(page, guest);
  await button(page, 'Shuffle').click();
  expect(await held()).toBe(0);
  await page.evaluate(() => (window.allowed = true));
  for (let tap = 0; tap < 2; tap++) await button(page, 'Shuffle').click();
  expect(await held()).toBe(1);
  await guest.reload();
  await expect.poll(held).toBe(0);
});

test('sound that is refused, as during a call, does not disturb the game', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { inCall: true, queued: 0, renderings: [] });
    Object.defineProperty(AudioContext.prototype, 'state', {
      get: () => (window.inCall ? 'interrupted' : 'running'),
    });
    AudioContext.prototype.resume = () =>
      Promise.reject(new DOMException('A call', 'InvalidStateError'));
    // The sounds are made in offline contexts, whose sources are not heard.
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.context instanceof AudioContext) window.queued++;
      start.apply(this, times);
    };
    const { startRendering } = OfflineAudioContext.prototype;
    OfflineAudioContext.prototype.startRendering = function () {
      window.renderings.push(startRendering.call(this));
      return window.renderings.at(-1);
    };
  });
  const queued = () => page.evaluate(() => window.queued);
  await page.goto(site.url);
  await startSolo(page);
  // A tap starts the audio. Until the sounds are made there would be silence anyway.
  await showTarget(page);
  await page.waitForFunction(() => window.renderings.length);
  await page.evaluate(async () => void (await Promise.all(window.renderings)));
  await playShots(page, ['A1', 'B2']);
  expect(await queued()).toBe(0);

  await page.evaluate(() => (window.inCall = false));
  await playShots(page, ['C3']);
  await expect.poll(queued).toBeGreaterThan(0);
});

test('with no WebAssembly, scanning is said to be unavailable, and pasting pairs', async ({
  page,
  site,
  openDevice,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await openFriends(page);
  await button(page, 'Join').click();
  await expect(page.getByText('Scanning is unavailable')).toBeVisible();
  await expect(button(page, 'Choose a picture')).toHaveCount(0);
  await button(page, 'Cancel').click();

  const inviter = await openDevice();
  await openFriends(inviter);
  await pairByText(inviter, page);
  await expect(heading(page, 'Place your fleet')).toBeVisible();
});
