import { toBuffer } from 'qrcode';
import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { codeOf, field, inviteAndJoin, openFriends, paste } from '../e2e/support/friends.ts';
import { alert, button, heading, status } from '../e2e/support/player.ts';

const placing = (page) => expect(heading(page, 'Place your fleet')).toBeVisible();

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
