import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, OFFLINE, test } from '../e2e/support/fixtures.ts';
import {
  answerInvitation,
  bothReady,
  exchange,
  fromHome,
  openFriends,
  pairByText,
} from '../e2e/support/friends.ts';
import { nonDefaultEntries, storedFleet } from '../e2e/support/outside.ts';
import {
  alert,
  button,
  cell,
  confirm,
  heading,
  offlineReady,
  overflow,
  resign,
  resumeButtons,
  shotsAt,
  status,
  typeShot,
} from '../e2e/support/player.ts';
import { nextVersion } from '../e2e/support/site.mjs';

/** Lets a test rewrite what a page sends, as a cheat with a changed copy of the game could. */
const allowRewriting = (context) =>
  context.addInitScript(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (frame) {
      send.call(this, frame[0] === 'm' && window.rewrite ? window.rewrite(frame) : frame);
    };
  });

async function battle(openDevice, names = ['Ann', 'Ben']) {
  const [ann, ben] = [await openDevice(), await openDevice(undefined, allowRewriting)];
  await openFriends(ann, names[0]);
  await openFriends(ben, names[1]);
  await pairByText(ann, ben);
  await bothReady(ann, ben);
  return [ann, ben];
}

test('resigning, Play Again and the score, with names that stay text', async ({ openDevice }) => {
  const names = ['<img src=x onerror=alert(1)>', 'ليلى 🚢 with the longest name of all'];
  const [ann, ben] = await battle(openDevice, names);
  await expect(status(ben)).toContainText(`${names[0]}’s turn`);
  await expect(heading(ann, names[1])).toBeVisible();
  await expect(ben.locator('img')).toHaveCount(0);
  for (const page of [ann, ben]) expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(ann, 'battle with a friend');

  await cell(ben, 'A1').tap();
  await resign(ben);
  await expect(heading(ann, 'You are the winner!')).toBeVisible();
  await expect(ann.getByText('Fair play verified')).toBeVisible();
  expect((await nonDefaultEntries(ann)).map(({ type }) => type)).toEqual([
    'commit',
    'commit',
    'end',
    'end',
  ]);
  await button(ben, 'Play Again').click();
  await expect(status(ben)).toContainText('Waiting for your friend');
  await expect(status(ann)).toContainText('wants to play again');
  await expectAccessible(ben, 'result with a friend');
  await button(ann, 'Play Again').click();

  await bothReady(ann, ben);
  await expect(status(ben)).toContainText('Your turn');
  await expect(ann.getByText('Score: you 1, them 0')).toBeVisible();
  await button(ben, 'Home').click();
  await resumeButtons(ben).click();
  await exchange(ben, ann, 'C3');
});

test('after a reload, Reconnect leads back into the game, or says that it was deleted', async ({
  openDevice,
}) => {
  const [ann, ben] = await battle(openDevice);
  await exchange(ann, ben, 'A1');
  await ben.reload();
  await expect(status(ben)).toContainText('no link to your friend');
  await cell(ben, 'B2').tap();
  for (const page of [ann, ben]) await button(page, 'Reconnect').click();
  await expect(heading(ben, 'Play Ann')).toBeVisible();
  await expect(ben.getByText('Your unfinished game: Classic, turn 1')).toBeVisible();
  await answerInvitation(ben, ann);
  await exchange(ben, ann, 'C3');
  await expect(shotsAt(ben, 'Enemy waters')).toHaveCount(1);
  await expect(shotsAt(ben, 'Your waters')).toHaveCount(1);

  await button(ben, 'Home').click();
  await fromHome(ben, 'Delete');
  await expect(status(ann)).toContainText('Your friend has deleted this game');
  await button(ann, 'Home').click();
  for (const page of [ann, ben]) await openFriends(page);
  await pairByText(ann, ben);
  await expect(ann.getByText('Your friend has deleted the unfinished game')).toBeVisible();
  await button(ann, 'Delete the old game').click();
  await confirm(ann, 'Delete');
  await bothReady(ann, ben);
  await button(ann, 'Home').click();
  await expect(resumeButtons(ann)).toHaveCount(1);
});

test('away from the game a player is kept informed, and can resign from home', async ({
  openDevice,
}) => {
  const [ann, ben] = await battle(openDevice);
  await typeShot(ben, 'A1');
  await expect(alert(ben)).toHaveText('You cannot fire yet.');
  await exchange(ann, ben, 'A1');
  await expect(alert(ben)).toHaveCount(0);
  await button(ann, 'Home').click();
  await expect(resumeButtons(ann)).toContainText('Their turn');
  await typeShot(ben, 'B2');
  await expect(resumeButtons(ann)).toContainText('Your turn');
  await expect(ann.getByText('Ben is waiting for your shot.')).toBeVisible();
  await button(ann, 'Return').click();
  await expect(status(ann)).toContainText('Your turn');
  await expect(button(ann, 'Return')).toHaveCount(0);

  await button(ann, 'Home').click();
  await fromHome(ann, 'Resign');
  await expect(ann.getByText('Fair play verified')).toBeVisible();
  await expect(ann.getByText('Connected', { exact: true })).toBeVisible();
  await button(ann, 'Home').click();
  await expect(status(ben)).toContainText('Your friend has left');
});

test('a false miss is shown at its turn', async ({ openDevice }) => {
  const [ann, ben] = await battle(openDevice);
  const [[carrier]] = await storedFleet(ben);
  await ben.evaluate(
    () => (window.rewrite = (frame) => frame.replace('"hit":true', '"hit":false')),
  );
  await exchange(ann, ben, carrier);
  await expect(status(ann)).toContainText('You missed');
  await resign(ann);
  await expect(ann.getByText('their answers and their fleet disagree at turn 1')).toBeVisible();
  await expect(ann.getByText('Fair play verified')).toHaveCount(0);
});

test('a garbled message is refused, the game is kept, and an unrevealed fleet is reported', async ({
  openDevice,
}) => {
  const [ann, ben] = await battle(openDevice);
  await exchange(ann, ben, 'A1');
  const before = await nonDefaultEntries(ann);
  await ben.evaluate(() => (window.rewrite = (frame) => frame.slice(0, -9)));
  await cell(ben, 'B2').tap();
  await expect(status(ann)).toContainText('could not be read');
  await expect(status(ben)).toContainText('refused a message');
  await expect(button(ann, 'Reconnect')).toBeVisible();
  expect(await nonDefaultEntries(ann)).toEqual(before);
  await resign(ann);
  await expect(ann.getByText('Their fleet was not revealed')).toBeVisible();
});

test.describe(() => {
  test.use(OFFLINE);

  test('an update waits while the link is open', async ({ openDevice, site }, { outputDir }) => {
    const [ann, ben] = await battle(openDevice);
    await offlineReady(ann);
    site.publish(nextVersion(`${outputDir}/next`));
    await ann.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((next) => setTimeout(next, 20));
    });
    for (const name of ['A1', 'A2']) {
      await exchange(ann, ben, name);
      await exchange(ben, ann, name);
    }
    await expect(button(ann, 'Update')).toHaveCount(0);
    await ben.reload();
    await expect(button(ann, 'Update')).toBeVisible();
  });
});
