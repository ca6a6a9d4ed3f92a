// Each fault ends in a clear message or a silent recovery, and loses nothing.
import { backupOf, importFile, savedGame } from '../e2e/support/backups.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { gameId, inDatabase, nonDefaultEntries, storedRows } from '../e2e/support/outside.ts';
import { alert, button, confirm, heading, marksOn, playShots } from '../e2e/support/player.ts';
import { resign, resumeButtons, shotsAt, startSolo, status } from '../e2e/support/player.ts';
import { target, typeShot, winningShots } from '../e2e/support/player.ts';

test('saves that cannot be read are kept and named, and block no other', async ({ page, site }) => {
  await page.goto(site.url);
  const ids = [];
  for (let game = 0; game < 3; game++) {
    await startSolo(page);
    ids.push(gameId(page));
    await button(page, 'Home').click();
  }
  await inDatabase(
    page,
    (store, [garbledCard, newer, broken]) => {
      store.put('rubbish', ['unfinished', garbledCard]);
      store.put({ format: 3 }, ['unfinished', newer]);
      store.put({ format: 3 }, ['game', newer, 0]);
      store.put({ entry: { type: 'fire' } }, ['game', broken, 2]);
    },
    ids,
  );
  const unreadable = async () => [await storedRows(page, ids[1]), await storedRows(page, ids[2])];
  const before = await unreadable();
  await page.reload();
  // A card is only a summary, and is made again from the record.
  await expect(resumeButtons(page)).toHaveCount(2);
  await expect(page.getByText('A newer version of Battleship wrote it')).toHaveCount(1);
  await page.goto(`${site.url}#/game/${ids[1]}`);
  await expect(heading(page, 'This save cannot be read yet')).toBeVisible();
  await page.goto(`${site.url}#/game/${ids[2]}`);
  await expect(page.getByText('It is damaged')).toBeVisible();
  await button(page, 'Home').click();
  await expect(resumeButtons(page)).toHaveCount(1);
  await resumeButtons(page).click();
  await playShots(page, ['A1']);
  expect(gameId(page)).toBe(ids[0]);
  expect(await unreadable()).toEqual(before);
});

test('the history mends what it can, and counts what it cannot read', async ({ page, site }) => {
  const games = [1, 2, 3].map((number) => savedGame(number));
  await page.goto(`${site.url}#/settings`);
  await importFile(page, backupOf(games));
  await inDatabase(
    page,
    (store, [garbledCard, newer, broken]) => {
      store.put(null, ['finished', garbledCard]);
      store.put({ format: 3 }, ['finished', newer]);
      store.put(7, ['game', broken, 9]);
    },
    games.map(({ header }) => header.id),
  );
  await page.goto(`${site.url}#/history`);
  await expect(page.getByText('2 finished games cannot be read')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Review:/ })).toHaveCount(1);
});

test('with storage refused, the game says so and plays on', async ({ page, site }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto(site.url);
  await expect(alert(page)).toContainText('refuses storage');
  await startSolo(page);
  await playShots(page, ['A1', 'B2']);
  await target(page).focus();
  await button(page, 'Dismiss').press('Enter');
  await expect(target(page)).toBeFocused();
  await button(page, 'Home').click();
  await resumeButtons(page).click();
  await expect(shotsAt(page, 'Your waters')).toHaveCount(2);
});

test('with the quota used up, the game says so, plays on, and catches up', async ({
  launchProfile,
  site,
}) => {
  const page = await (await launchProfile({ serviceWorkers: 'block' })).newPage();
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  await setQuota(12_000);
  await page.goto(site.url);
  await startSolo(page);
  const [last, ...ships] = await winningShots(page);
  await playShots(page, ships.slice(1));
  await expect(alert(page)).toContainText('Storage is full');
  expect((await nonDefaultEntries(page)).length).toBeLessThan(2 + 4 * 15);

  // A reload would lose the shots in memory, so the browser asks.
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await setQuota(undefined);
  await playShots(page, [last]);
  await expect(alert(page)).toHaveCount(0);
  page.on('dialog', (dialog) => dialog.dismiss());
  await page.reload();
  await expect(shotsAt(page, 'Your waters')).toHaveCount(16);
});

test('a game that ends while storage is full is saved once another is deleted', async ({
  page,
  site,
}) => {
  // The last write of each transaction fails, which also shows that the earlier ones are undone.
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.full && key[0].endsWith('finished'))
        throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await page.goto(site.url);
  await startSolo(page);
  await button(page, 'Home').click();
  await startSolo(page);
  const address = page.url();
  await page.evaluate(() => (window.full = true));
  await playShots(page, ['A1', 'B2']);
  await resign(page);
  await expect(alert(page)).toContainText('Storage is full');
  expect(await nonDefaultEntries(page)).toHaveLength(2);

  await button(page, 'Home').click();
  await page.evaluate(() => (window.full = false));
  await page.getByRole('button', { name: /^Delete/ }).click();
  await confirm(page, 'Delete');
  await expect(alert(page)).toHaveCount(0);
  await page.goto(address);
  await page.reload();
  await expect(shotsAt(page, 'Their fleet')).toHaveCount(2);
});

test('a dropped connection, between writes or during one, is not noticed', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...request) {
      const begun = transaction.apply(this, request);
      window.connection = this;
      if (window.dropMidway && begun.mode === 'readwrite') {
        window.dropMidway = false;
        begun.objectStore('store').count().onsuccess = () => (begun.abort(), this.close());
      }
      return begun;
    };
  });
  await page.goto(site.url);
  await startSolo(page);
  await page.evaluate(() => window.connection.close());
  await playShots(page, ['A1']);
  await page.evaluate(() => (window.dropMidway = true));
  await playShots(page, ['B2']);
  expect(await page.evaluate(() => window.dropMidway)).toBe(false);
  await expect(alert(page)).toHaveCount(0);
  expect(await nonDefaultEntries(page)).toHaveLength(2 + 4 * 2);
});

test('a worker that is killed, or that throws, is started again', async ({ page, site }) => {
  await page.goto(site.url);
  await startSolo(page);
  await playShots(page, ['A1']);
  await page.workers()[0].evaluate(() => close());
  await playShots(page, ['A2']);
  await page.workers()[0].evaluate(() => {
    MessagePort.prototype.postMessage = () => reportError(new Error('Broken on purpose'));
    addEventListener('error', (event) => event.preventDefault());
  });
  await playShots(page, ['A3']);
  await expect(shotsAt(page, 'Your waters')).toHaveCount(3);
});

test('a worker that cannot be loaded is reported, and fires once it can', async ({
  page,
  context,
  site,
}) => {
  await context.route('**/worker-*', (route) => route.abort());
  await page.goto(site.url);
  await startSolo(page);
  await typeShot(page, 'A1');
  await expect(alert(page)).toContainText('The computer cannot start');
  await button(page, 'Hint').click();
  await expect(alert(page).first()).toHaveText('Wait for your turn.');
  await context.unrouteAll();
  await expect(status(page)).toContainText(/Your turn.*They/s);
  await expect(alert(page)).toHaveCount(0);
});

test('a part that cannot be loaded is reported, and Reload recovers', async ({ page, site }) => {
  const recover = async () => {
    await expect(alert(page)).toContainText('could not be loaded');
    await page.unrouteAll();
    await button(page, 'Reload').click();
  };
  await page.goto(site.url);
  await page.route('**/play-*', (route) => route.abort());
  await button(page, 'Play the computer').click();
  await recover();
  await button(page, 'Ready').click();
  await playShots(page, ['A1']);
  const shown = await marksOn(page);

  await button(page, 'Home').click();
  await page.reload();
  await page.route('**/game-screen-*', (route) => route.abort());
  await page.getByRole('button', { name: /^Resign/ }).click();
  await confirm(page, 'Resign');
  await recover();
  await expect(heading(page, 'You lost!')).toBeVisible();
  expect(await marksOn(page)).toEqual(shown);
});

test('dismissing a failed load leaves no blank screen, and the next is told again', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/drill`);
  await typeShot(page, 'A1');
  await expect(shotsAt(page, 'Enemy waters')).toHaveCount(1);
  await button(page, 'Home').click();
  await page.reload();
  await page.route(/settings-screen-|\/torpedo-/, (route) => route.abort());
  for (let time = 0; time < 2; time++) {
    await button(page, 'Settings').click();
    await expect(alert(page)).toContainText('could not be loaded');
    await button(page, 'Dismiss').click();
    await expect(heading(page, 'Battleship')).toBeFocused();
  }
  // Resigning needs the game's mode, which is a part of its own.
  await page.getByRole('button', { name: /^Resign/ }).click();
  await confirm(page, 'Resign');
  await button(page, 'Dismiss').click();
  await expect(alert(page)).toHaveCount(0);
  await expect(resumeButtons(page)).toHaveCount(1);
  await startSolo(page);
  await playShots(page, ['A1']);
});

test('a screen that arrives after it was left is not shown', async ({ page, site }) => {
  await page.goto(site.url);
  const asked = new Promise((resolve) => page.route('**/settings-screen-*', resolve));
  await button(page, 'Settings').click();
  const held = await asked;
  await page.goBack();
  await button(page, 'Play the computer').click();
  await expect(button(page, 'Ready')).toBeVisible();
  await held.continue();
  await page.evaluate(() => customElements.whenDefined('bs-settings').then(() => {}));
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
});
