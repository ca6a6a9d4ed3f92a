import { readdirSync, readFileSync } from 'node:fs';
import { toBuffer } from 'qrcode';
import { expect, test } from './support/fixtures.ts';
import { bothReady, codeOf, expectVerifiedEnd } from './support/friends.ts';
import { openFriends, playRounds } from './support/friends.ts';
import { storedRows } from './support/outside.ts';
import { alert, button, offlineReady, overflow, status } from './support/player.ts';

test('two browsers scan each other’s screens with the server stopped, and play to a verified end', async ({
  openWithCamera,
  site,
}) => {
  const [ann, ben] = [await openWithCamera(), await openWithCamera()];
  for (const { page } of [ann, ben]) await offlineReady(page);
  await site.stop();
  for (const { page } of [ann, ben]) await page.reload();

  await openFriends(ann.page, 'Ann');
  await openFriends(ben.page, 'Ben');
  await button(ann.page, 'Invite').tap();
  await button(ben.page, 'Join').tap();
  ben.camera.show(await toBuffer('https://example.org/menu', { scale: 8 }));
  await expect(alert(ben.page)).toContainText('not a Battleship code');
  expect((await codeOf(ann.page)).length).toBeLessThanOrEqual(200);
  expect(await overflow(ann.page)).toEqual({ across: 0, down: 0 });
  await ben.camera.pointAt(ann.page);
  await ann.camera.pointAt(ben.page);

  await expect(ann.page.getByText('Ben is placing ships')).toBeVisible();
  await expect(ben.page.getByText('Classic, 10 × 10. They fire first.')).toBeVisible();
  await bothReady(ann.page, ben.page);
  await playRounds(ann.page, ben.page, 0, 16);
  expect(await overflow(ann.page)).toEqual({ across: 0, down: 0 });
  for (const { page } of [ann, ben])
    expect(JSON.stringify(await storedRows(page)).match(/"layout"/g)).toHaveLength(1);
  await playRounds(ann.page, ben.page, 16);
  await expectVerifiedEnd(ann.page, ben.page);
});

test('the pairing code loads only when it is needed', async ({ page, site }) => {
  const webRtcFiles = readdirSync('dist/assets').filter((file) =>
    readFileSync(`dist/assets/${file}`, 'utf8').includes('RTCPeerConnection'),
  );
  const webRtc = new RegExp(webRtcFiles.join('|'));
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
  expect(loaded.join()).not.toMatch(/peer|friend|qr-reader|zxing/);
  expect(loaded.join()).not.toMatch(webRtc);
  await button(page, 'Home').click();
  await openFriends(page, 'Ann');
  expect(loaded.join()).toMatch(webRtc);
  expect(loaded.join()).not.toMatch(/qr-reader|zxing/);
});
