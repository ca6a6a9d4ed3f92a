import { toBuffer } from 'qrcode';
import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { codeOf, field, inviteAndJoin, openFriends, paste } from '../e2e/support/friends.ts';
import { alert, button, heading, status } from '../e2e/support/player.ts';

const placing = (page) => expect(heading(page, 'Place your fleet')).toBeVisible();

const qrCode = (page) => page.getByRole('img', { name: 'QR code' });
const viewfinder = (page) => page.locator('.viewfinder');
const atStep = (page, number, instruction) =>
  expect(status(page)).toHaveText(new RegExp(`^Step ${number} of 2\\s.*${instruction}`));

test('with cameras, pairing goes by numbered steps, one at a time', async ({ openWithCamera }) => {
  const [ann, ben] = [await openWithCamera(), await openWithCamera()];
  for (const { page } of [ann, ben]) await openFriends(page);
  const expectShowing = async ({ page }, number, instruction) => {
    await atStep(page, number, instruction);
    await expect(qrCode(page)).toBeInViewport({ ratio: 1 });
    await expect(viewfinder(page)).toHaveCount(0);
  };
  const expectScanning = async ({ page }, number, instruction) => {
    await atStep(page, number, instruction);
    await expect(viewfinder(page)).toBeInViewport({ ratio: 1 });
    await expect(qrCode(page)).toHaveCount(0);
  };

  await button(ann.page, 'Invite').tap();
  await expectShowing(ann, 1, 'presses Join and scans this code');
  await button(ann.page, 'Next: scan their answer').tap();
  await expectScanning(ann, 2, 'Point the camera at the answer');
  await expectAccessible(ann.page, 'scanning the answer');
  await button(ann.page, 'Show my code again').tap();
  await expectShowing(ann, 1, 'presses Join and scans this code');

  await button(ben.page, 'Join').tap();
  await expectScanning(ben, 1, 'Point the camera at their code');
  await ben.camera.pointAt(ann.page);
  await expectShowing(ben, 2, 'scans or pastes this answer');
  await button(ann.page, 'Next: scan their answer').tap();
  await ann.camera.pointAt(ben.page);
  await Promise.all([placing(ann.page), placing(ben.page)]);
});

test('with a camera, the texts are under “Can’t scan?”, and an answer is read at step 1 too', async ({
  openWithCamera,
  openDevice,
}) => {
  const [{ page: ann, camera }, ben] = [await openWithCamera(), await openDevice()];
  const more = (page) => button(page, "Can't scan?");
  const texts = (page) => [
    field(page, 'Your code'),
    field(page, 'Their code'),
    button(page, 'Connect'),
    button(page, 'Choose a picture'),
  ];
  for (const page of [ann, ben]) {
    await openFriends(page);
    await button(page, 'Invite').tap();
    await atStep(page, 1, 'presses Join');
  }
  for (const control of texts(ben)) await expect(control).toBeInViewport();
  await expect(more(ben)).toBeHidden();

  await expect(more(ann)).toHaveAttribute('aria-expanded', 'false');
  for (const control of texts(ann)) await expect(control).toBeHidden();
  await more(ann).tap();
  await expect(more(ann)).toHaveAttribute('aria-expanded', 'true');
  for (const control of texts(ann)) await expect(control).toBeVisible();
  await expectAccessible(ann, 'inviting, with the texts shown');
  const invitation = await field(ann, 'Your code').inputValue();
  await more(ann).tap();
  for (const control of texts(ann)) await expect(control).toBeHidden();

  await button(ben, 'Cancel').tap();
  await button(ben, 'Join').tap();
  await paste(ben, invitation);
  await atStep(ann, 1, 'presses Join');
  await camera.pointAt(ben);
  await Promise.all([placing(ann), placing(ben)]);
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
  await button(page, 'Next: scan their answer').tap();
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
  const own = await codeOf(ann);
  for (const [text, message] of [
    ['', 'Paste your friend’s code'],
    ['hello', 'not a Battleship code'],
    [own, 'your own code'],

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
