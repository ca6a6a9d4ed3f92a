// Friends who pair by codes, leave, and come back.
import { launchOptions } from '../../scripts/browser.mjs';
import { expectAccessible } from '../e2e/support/axe.ts';
import { backupOf, exportFile, importFile, resignedGame } from '../e2e/support/backups.ts';
import { FakeCamera } from '../e2e/support/camera.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import {
  answerInvitation,
  beginBattle,
  bothReady,
  codeOf,
  exchange,
} from '../e2e/support/friends.ts';
import {
  field,
  friendRow,
  fromHome,
  openFriends,
  pairByText,
  paste,
} from '../e2e/support/friends.ts';
import { allRows, fillDatabase, gameId } from '../e2e/support/outside.ts';
import {
  button,
  chooseOptions,
  confirm,
  heading,
  resign,
  shotsAt,
  status,
} from '../e2e/support/player.ts';
import { sample } from '../samples/samples.ts';

const goHome = async (page, site) => {
  await page.goto(site.url);
  await heading(page, /^Battleship$/).waitFor();
};

/** Opens the settings as a new visit would, and runs `work` there. */
async function inSettings(page, site, work) {
  await page.goto('about:blank');
  await page.goto(`${site.url}#/settings`);
  const result = await work(page);
  await goHome(page, site);
  return result;
}

/** Ann wins one game by Ben's resignation, and they begin a second with one shot each. */
async function oneWinAndAnUnfinishedGame(ann, ben) {
  await beginBattle(ann, ben);
  await resign(ben);
  for (const page of [ann, ben]) await button(page, 'Play Again').click();
  await bothReady(ann, ben);
  await exchange(ben, ann, 'A1');
  await exchange(ann, ben, 'B2');
}

test('a game resigned alone is in History at once, keeps its date, and gives way to a new one', async ({
  openDevice,
  site,
}) => {
  const [ann, ben] = await beginBattle(await openDevice(), await openDevice());
  await exchange(ann, ben, 'A1');
  const id = gameId(ann);
  const storedDate = async () =>
    (await allRows(ann)).find(([[list, game]]) => list === 'finished' && game === id)[1].playedAt;
  await ben.goto('about:blank');
  await resign(ann);
  await expect(heading(ann, 'You lost!')).toBeVisible();
  await ann.goto(`${site.url}#/history`);
  const row = ann.getByRole('button', { name: /^Review: Ben · Classic/ });
  await expect(row).toContainText(/Lost.*their fleet not revealed/);
  const date = await storedDate();
  const laterWins = [1, 2].map((number) => ({ ...resignedGame(number), playedAt: date + number }));
  await inSettings(ann, site, (page) => importFile(page, backupOf(laterWins)));

  for (const page of [ann, ben]) {
    await goHome(page, site);
    await openFriends(page);
  }
  await chooseOptions(ann, { rules: 'Salvo' });
  await pairByText(ann, ben);
  for (const page of [ann, ben]) await expect(page.getByText(/Salvo.*10\s×\s10/)).toBeVisible();
  await expect(ben.getByText('Score: you 1, them 0')).toBeVisible();
  await expect(ben.getByText('Your friend resigned your last game')).toBeVisible();
  await expect(ann.getByText('Score: you 0, them 1')).toBeVisible();
  await expect(async () => {
    await ann.goto(`${site.url}#/game/${id}`);
    await expect(ann.getByText('Fair play verified')).toBeVisible({ timeout: 1000 });
  }).toPass();
  expect(await storedDate()).toBe(date);
  await ann.goto(`${site.url}#/history`);
  await expect(ann.getByText('Win streak', { exact: true }).locator('..')).toHaveText(/^\D*2\D*$/);
});

test('friends close their browsers, choose each other, scan, and are back in their game', async ({
  launchProfile,
  site,
}) => {
  const cameras = ['ann', 'ben'].map(
    (name) => new FakeCamera(test.info().outputPath(`${name}.y4m`)),
  );
  const launch = async (camera, index) => {
    const args = [...launchOptions().args, ...camera.flags];
    const options = { ...PHONE, args, permissions: ['camera'], serviceWorkers: 'block' };
    const page = await (await launchProfile(options, `profile-${index}`)).newPage();
    await page.goto(site.url);
    return page;
  };
  const firstEvening = [await launch(cameras[0], 0), await launch(cameras[1], 1)];
  await oneWinAndAnUnfinishedGame(...firstEvening);
  for (const page of firstEvening) await page.context().close();

  const [ann, ben] = [await launch(cameras[0], 0), await launch(cameras[1], 1)];
  for (const page of [ann, ben]) await openFriends(page);
  await expect(friendRow(ann, 'Ben')).toContainText(/you 1, them 0\s+Their turn in Classic/);
  await expectAccessible(ann, 'the list of friends');
  await friendRow(ann, 'Ben').tap();
  await friendRow(ben, 'Ann').tap();
  for (const part of [ann.getByRole('img', { name: 'QR code' }), ann.locator('.viewfinder')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(ann, 'reconnecting');

  await cameras[1].pointAt(ann);
  await expect(status(ben)).toContainText('Step 2');
  await cameras[0].pointAt(ben);
  await expect(ben.getByText('Score: you 0, them 1')).toBeVisible();
  await expect(ann.getByText('Score: you 1, them 0')).toBeVisible();
  await expect(shotsAt(ann, 'Enemy waters')).toHaveCount(1);
  await exchange(ben, ann, 'C3');
});

for (const seed of [1, 2, 3])
  test.describe(() => {
    test.use({ seed });
    test(`two who answer each other’s invitations at once end with one link (${seed})`, async ({
      openDevice,
    }) => {
      const pages = [await openDevice(), await openDevice()];
      for (const page of pages) await openFriends(page);
      await chooseOptions(pages[0], { rules: 'Salvo' });
      for (const page of pages) await button(page, 'Invite').click();
      const swap = async () => {
        const codes = await Promise.all(pages.map(codeOf));
        for (const [index, page] of pages.entries())
          await field(page, 'Their code').fill(codes[1 - index]);
        // A page whose link has opened meanwhile has no button left to press.
        const connect = (page) => button(page, 'Connect').evaluateAll(([first]) => first?.click());
        await Promise.all(pages.map(connect));
      };
      await swap();
      for (const page of pages) await expect(status(page)).toContainText('Step 2');
      await swap();
      await bothReady(...pages);
      expect(gameId(pages[0])).toBe(gameId(pages[1]));
      for (const page of pages)
        await expect(page.getByText('Connected', { exact: true })).toBeVisible();
    });
  });

test('games, friends and scores move to a phone that has already played someone else', async ({
  openDevice,
  site,
}) => {
  const [old, ben, phone, cy] = [
    await openDevice(),
    await openDevice(),
    await openDevice(),
    await openDevice(),
  ];
  await oneWinAndAnUnfinishedGame(old, ben);
  await goHome(old, site);
  await openFriends(old);
  await button(old, 'Rename or forget Ben').click();
  await field(old, 'Name on this device').fill(' <b>Benny</b> ');
  await old.keyboard.press('Enter');
  await expect(friendRow(old, '<b>Benny</b>')).toBeVisible();
  await goHome(old, site);
  await expect(old.getByRole('button', { name: /^Resume: <b>Benny/ })).toBeVisible();
  const backup = await inSettings(old, site, exportFile);

  for (const page of [phone, cy]) await openFriends(page, page === cy ? 'Cy' : 'Ann');
  await pairByText(phone, cy);
  await bothReady(phone, cy);
  await inSettings(phone, site, (page) => importFile(page, backup));
  await openFriends(phone);
  await expect(friendRow(phone, '<b>Benny</b>')).toContainText('you 1, them 0');
  await goHome(ben, site);
  await openFriends(ben);
  await pairByText(phone, ben);
  await exchange(ben, phone, 'C3');
  await expect(shotsAt(phone, 'Your waters')).toHaveCount(2);

  await resign(ben);
  for (const page of [phone, ben]) await button(page, 'Play Again').click();
  await bothReady(phone, ben);
  await expect(ben.getByText('Score: you 0, them 2')).toBeVisible();
  await goHome(ben, site);
  await openFriends(ben);
  await expect(friendRow(ben, 'Ann')).toHaveCount(1);
  await button(ben, 'Rename or forget Ann').click();
  await button(ben, 'Forget').click();
  await confirm(ben, 'Forget');
  await expect(heading(ben, 'Friends')).toHaveCount(0);
});

test('of two unfinished games with one friend, Reconnect opens the one that was chosen', async ({
  openDevice,
  site,
}) => {
  const [ann, ben] = await beginBattle(await openDevice(), await openDevice());
  const ids = [gameId(ann)];
  const backup = await inSettings(ann, site, exportFile);
  await fromHome(ann, 'Delete');
  await goHome(ben, site);
  await beginBattle(ann, ben);
  ids.push(gameId(ann));
  await inSettings(ann, site, (page) => importFile(page, backup));

  for (const id of ids.toSorted().toReversed()) {
    await goHome(ben, site);
    await ben.reload();
    await openFriends(ben);
    await button(ben, 'Invite').click();
    await ann.goto(`${site.url}#/game/${id}`);
    await button(ann, 'Reconnect').click();
    await answerInvitation(ben, ann);
    await exchange(ann, ben, 'A1');
    expect([gameId(ann), gameId(ben)]).toEqual([id, id]);
  }
});

test('reconnecting goes on after one player reloads, and Cancel leads back to the game', async ({
  openDevice,
}) => {
  const [ann, ben] = await beginBattle(await openDevice(), await openDevice());
  const id = gameId(ann);
  await ann.reload();
  await button(ann, 'Reconnect').click();
  await button(ann, 'Cancel').click();
  for (const page of [ann, ben]) await button(page, 'Reconnect').click();
  await paste(ben, await codeOf(ann));
  await expect(status(ben)).toContainText('Step 2');
  const firstAnswer = await codeOf(ben);

  await ann.reload();
  await paste(ben, await codeOf(ann));
  await expect.poll(() => codeOf(ben)).not.toBe(firstAnswer);
  await paste(ann, await codeOf(ben));
  await exchange(ann, ben, 'A1');
  expect(gameId(ann)).toBe(id);
});

test('a clock that jumps forward does not end the link', async ({ openDevice }) => {
  const [ann, ben] = await beginBattle(await openDevice(), await openDevice());
  await ann.evaluate(() => {
    let time = Date.now();
    Date.now = () => (time += 2 * 3_600_000);
    const { send } = RTCDataChannel.prototype;
    return new Promise((twoHeartbeats) => {
      let count = 0;
      RTCDataChannel.prototype.send = function (frame) {
        if (frame === 'h' && ++count === 2) twoHeartbeats();
        send.call(this, frame);
      };
    });
  });
  await exchange(ann, ben, 'A1');
});

test('with storage full there is a warning before Ready, and after a reload a new game', async ({
  openDevice,
}) => {
  const [ann, ben] = [await openDevice(), await openDevice()];
  for (const page of [ann, ben]) await openFriends(page);
  await pairByText(ann, ben);
  await button(ann, 'Ready').waitFor();
  await ann.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(ann, 'Shuffle').click();
  await expect(ann.getByText('This device cannot save the game')).toBeVisible();
  await button(ann, 'Dismiss').click();
  await bothReady(ann, ben);
  ann.on('dialog', (dialog) => dialog.accept());
  await ann.reload();

  for (const page of [ann, ben]) await button(page, 'Reconnect').click();
  await answerInvitation(ann, ben);
  for (const page of [ann, ben])
    await expect(page.getByText('One device did not keep its fleet for')).toBeVisible();
  await bothReady(ann, ben);
  await exchange(ann, ben, 'A1');
});

test('a rematch on other rules is declined or accepted, and reactions arrive unless muted', async ({
  openDevice,
}) => {
  const [ann, ben] = await beginBattle(await openDevice(), await openDevice());
  const react = async (page, name) => {
    await expect(button(page, 'Send a reaction')).toHaveAttribute('aria-disabled', 'false');
    await button(page, 'Send a reaction').click();
    await button(page, name).click();
  };
  const bubble = (page) => page.locator('.bubble');
  await react(ann, 'Ouch!');
  await expect(bubble(ben)).toHaveText(/Ann says\s+Ouch!/);
  await button(ben, 'Send a reaction').click();
  await expectAccessible(ben, 'reactions');
  await ben.getByRole('checkbox', { name: 'Mute their reactions' }).check();
  await ben.keyboard.press('Escape');
  await react(ann, 'Wow!');
  await exchange(ann, ben, 'A1');
  expect(await bubble(ben).count()).toBe(0);

  await resign(ann);
  await chooseOptions(ben, { rules: 'Salvo' });
  await button(ben, 'Play Again').click();
  await expect(status(ann)).toHaveText(/Ben.* wants to play .*Salvo.* next/);
  await expectAccessible(ann, 'a proposal of other rules');
  await button(ann, 'Decline').click();
  await expect(status(ben)).toContainText('declined those rules');
  await chooseOptions(ben, { rules: 'Quick' });
  await button(ben, 'Play Again').click();
  await button(ann, 'Accept').click();
  for (const page of [ann, ben])
    await expect(page.getByText(/Quick.*6\s×\s6.*fire first/)).toBeVisible();
});

test('games that the first release stored appear under their friend', async ({ page, site }) => {
  await fillDatabase(page, site, sample(1, 'storage.json'));
  await page.goto(`${site.url}#/friend`);
  await expect(friendRow(page, 'Ben')).toHaveText(
    /Ben\s+Score: you 1, them 0\s+Your turn in Classic/,
  );
});
