import { toBuffer } from 'qrcode';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { bothReady, codeOf, expectVerifiedEnd, field, inviteAndJoin } from './support/friends.ts';
import { openFriends, paste, playRounds } from './support/friends.ts';
import { storedRows } from './support/outside.ts';
import { alert, button, heading, offlineReady, overflow, status } from './support/player.ts';

const placing = (page) => expect(heading(page, 'Place your fleet')).toBeVisible();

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

test('a camera that died in the background is opened again', async ({ openWithCamera }) => {
  const { page, camera } = await openWithCamera();
  await openFriends(page);
  await button(page, 'Join').tap();
  await expect(page.locator('video')).toHaveJSProperty('readyState', 4);
  await page.locator('video').evaluate(({ srcObject }) => {
    srcObject.getTracks()[0].stop();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  camera.show(await toBuffer('something else', { scale: 8 }));
  await expect(alert(page)).toContainText('not a Battleship code');
});

test('a refused camera is explained, and once allowed another can be chosen', async ({
  openWithCamera,
}) => {
  const { page } = await openWithCamera({ allowed: false, cameras: 2 });
  await openFriends(page);
  await button(page, 'Invite').tap();
  await expect(page.getByText('The camera is not allowed')).toBeVisible();
  await expect(field(page, 'Their code')).toBeInViewport();

  await page.context().grantPermissions(['camera']);
  await button(page, 'Retry').tap();
  await page.getByRole('combobox', { name: 'Camera' }).selectOption({ index: 1 });
  const inUse = () =>
    page.locator('video').evaluate(({ srcObject }) => srcObject.getTracks()[0].label);
  await expect.poll(inUse).toBe('fake_device_1');
});

test('links pair too: the invitation joins, and the answer reaches the waiting tab', async ({
  openDevice,
}) => {
  const ann = await openDevice();
  await openFriends(ann);
  await button(ann, 'Invite').click();
  const ben = await openDevice(await codeOf(ann));
  const answer = await codeOf(ben);
  expect(ben.url()).toMatch(/#\/friend$/);

  await field(ben, 'Your name').clear();
  await field(ben, 'Your name').pressSequentially('Ben B');

  const newTab = await ann.context().newPage();
  await newTab.goto(answer);
  await expect(status(newTab)).toContainText('Answer delivered');
  await Promise.all([placing(ann), placing(ben)]);
  await expect(ann.getByText('Ben B is placing ships')).toBeVisible();

  await newTab.goto('about:blank');
  await newTab.goto(answer);
  await expect(status(newTab)).toContainText('No tab here is waiting');
  await expect(field(newTab, 'Your code')).toHaveValue(answer);
});

test('with no camera, each wrong code is named, and a picture or a wrapped text still pairs', async ({
  openDevice,
}) => {
  const [ann, ben] = [await openDevice(), await openDevice()];
  for (const page of [ann, ben]) await openFriends(page);
  await expectAccessible(ann, 'play a friend');
  const oldAnswer = await inviteAndJoin(ann, ben);
  await expectAccessible(ben, 'answering');
  for (const page of [ann, ben]) {
    await button(page, 'Cancel').click();
    await button(page, 'Invite').click();
  }
  const [own, second] = [await codeOf(ann), await codeOf(ben)];
  for (const [text, message] of [
    ['', 'Paste your friend’s code'],
    ['hello', 'not a Battleship code'],
    [own, 'your own code'],
    [second, 'an invitation too'],
    [oldAnswer, 'an old invitation'],
    [oldAnswer.slice(0, -12), 'cut short'],
  ]) {
    await paste(ann, text);
    await expect(alert(ann)).toContainText(message);
  }
  await expectAccessible(ann, 'inviting');

  await button(ben, 'Cancel').click();
  await button(ben, 'Join').click();
  const choose = (buffer) =>
    ben.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('not a picture'));
  await expect(alert(ben)).toContainText('No QR code was found');
  await choose(await ann.screenshot());
  const wrapped = (await codeOf(ben)).replace(/.{30}/g, '$&\n');
  await paste(ann, `Here you go: ${wrapped} good luck`);
  await Promise.all([placing(ann), placing(ben)]);
  await expectAccessible(ann, 'placing against a friend');
});

test('the pairing code loads only when it is needed', async ({ page, site }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
  expect(loaded.join()).not.toMatch(/peer|friend|qr-reader|zxing/);
  await button(page, 'Home').click();
  await openFriends(page, 'Ann');
  expect(loaded.join()).toMatch(/peer-/);
  expect(loaded.join()).not.toMatch(/qr-reader|zxing/);
});
