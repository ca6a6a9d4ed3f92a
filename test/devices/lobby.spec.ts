// Four players, once with the hub in the server and once with it in a browser.
import { networkInterfaces } from 'node:os';
import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import {
  beginBattle,
  bothReady,
  codeOf,
  expectVerifiedEnd,
  field,
  fromHome,
  openFriends,
  paste,
  playRounds,
} from '../e2e/support/friends.ts';
import { button, heading, status } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';

const NAMES = ['Ann', 'Ben', 'Cy', 'ben'];
const [ANN, BEN, CY, BEN_2] = ['Ann', 'Ben', 'Cy', 'ben (2)'];

const list = (page) => page.getByRole('list', { name: 'Players' });
const row = (page, name) =>
  list(page)
    .getByRole('listitem')
    .filter({ has: page.getByText(name, { exact: true }) });
const challenge = (page, name) => button(page, `Challenge ${name}`).click();
const says = (page, text) => expect(page.locator('bs-player-list').getByText(text)).toBeVisible();

/** Ann is gathering players. */
async function addToList(ann, guest) {
  const invitation = await codeOf(ann);
  await button(guest, 'Join').click();
  await paste(guest, invitation);
  await paste(ann, await codeOf(guest));
  await expect(row(guest, ANN)).toBeVisible();
  await expect(field(ann, 'Your code')).not.toHaveValue(invitation);
}

/** A decline and a withdrawal; then Ann and Ben by an accepted challenge, and the other two by challenging each other. */
async function chooseOpponents([ann, ben, cy, ben2]) {
  await expect(list(ann).getByRole('listitem')).toHaveText([
    /Ben\s+Free/,
    /Cy\s+Free/,
    /ben \(2\)\s+Free/,
  ]);
  await says(ben2, `You are ${BEN_2}`);

  await challenge(cy, ANN);
  await says(ann, 'Cy challenges you to Classic, 10 × 10.');
  await expectAccessible(ann, 'a challenge');
  await button(ann, 'Decline').click();
  await says(cy, 'Ann declined your challenge.');
  await challenge(cy, BEN);
  await button(cy, 'Withdraw the challenge to Ben').click();
  await says(ben, 'Cy withdrew the challenge.');

  await challenge(ann, BEN);
  await says(ben, 'Ann challenges you');
  await challenge(cy, BEN);
  await expect(row(cy, BEN)).toContainText('Waiting');
  await button(ben, 'Accept').click();
  await says(cy, 'Ben is in another game now');
  await expect(row(cy, ANN)).toHaveText(/Ann\s+In a game/);

  await challenge(cy, BEN_2);
  await expect(button(ben2, 'Accept')).toBeVisible();
  await challenge(ben2, CY);
  await Promise.all([bothReady(ann, ben), bothReady(cy, ben2)]);
  await expect(heading(cy, BEN_2)).toBeVisible();
}

test('through the server, on plain http, across a reload and a restart', async ({
  openDevice,
  faults,
}) => {
  const isolated = networkInterfaces().near !== undefined;
  test.skip(!isolated, 'A server is opened to the network only inside a namespace.');
  let server = await runServer(['--lan', '--port', '0']);
  try {
    expect(server.url).toMatch(/^http:\/\/10\.77\.0\.2:/);
    expect(server.output).toContain('█');
    const pages = [];
    for (const name of NAMES) {
      const page = await openDevice(server.url, (context) =>
        context.addInitScript(() => delete window.RTCPeerConnection),
      );
      page.on(
        'console',
        (message) =>
          message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      await openFriends(page, name);
      await says(page, `You are ${name}`);
      pages.push(page);
    }
    const [ann, ben, cy, ben2] = pages;
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);

    await challenge(ann, BEN_2);
    await expect(button(ben2, 'Accept')).toBeVisible();
    await ben2.reload();
    await says(ann, 'has left, so the challenge is off');
    await chooseOpponents(pages);

    const play = (from, to) =>
      Promise.all([playRounds(ann, ben, from, to), playRounds(cy, ben2, from, to)]);
    await play(0, 3);
    await Promise.all([ann.reload(), ben2.reload()]);
    await play(3, 6);
    await server.stop();
    for (const page of pages) await expect(status(page)).toContainText('Connection lost');
    server = await runServer(['--lan', '--port', server.port]);
    await play(6, 8);
    await ben.goto('about:blank');
    await ben.goto(`${server.url}#/friend`);
    await button(ben, 'Resume the game with Ann').click();
    await play(8, 17);
    await Promise.all([expectVerifiedEnd(ann, ben), expectVerifiedEnd(cy, ben2)]);

    for (const page of [ann, ben]) await button(page, 'Play Again').click();
    await bothReady(ann, ben);
    await expect(status(ben)).toContainText('Your turn');
    await button(cy, 'Back to the list').click();
    await expect(status(ben2)).toContainText('challenge them again');
    await expect(list(cy).getByRole('button')).toHaveCount(1);
    await expect(row(cy, ANN)).toContainText('In a game');
    await challenge(cy, BEN_2);
    await button(ben2, 'Answer').click();
    await expect(button(ben2, 'Accept')).toBeVisible();

    const secondTab = await ann.context().newPage();
    await secondTab.goto(`${server.url}#/friend`);
    await expect(status(ann)).toContainText('open in another tab');
    await button(secondTab, 'Resume the game with Ben').click();
    await expect(status(ben)).toContainText('Your turn');
  } finally {
    await server.stop();
  }
});

test('hosted by one player, with games that outlive the host', async ({ openDevice }) => {
  const pages = [];
  for (const name of NAMES) {
    pages.push(await openDevice());
    await openFriends(pages.at(-1), name);
  }
  const [ann, ben, cy, ben2] = pages;
  await button(ann, 'Gather players').click();
  for (const guest of [ben, cy, ben2]) await addToList(ann, guest);
  await expectAccessible(ann, 'gathering');
  await button(ann, 'Done').click();
  await chooseOpponents(pages);

  await Promise.all([playRounds(ann, ben, 0, 3), playRounds(cy, ben2, 0, 3)]);
  await ann.close({ runBeforeUnload: true });
  await playRounds(cy, ben2, 3, 17);
  await expectVerifiedEnd(cy, ben2);
  await button(ben, 'Reconnect').click();
  await says(ben, /The host has left|out of reach/);
  await expect(button(ben, 'Challenge Cy')).toHaveCount(0);
});

test('friends recognise each other on a hosted list, and settle an old game there', async ({
  openDevice,
  site,
}) => {
  const [ann, ben] = await beginBattle(await openDevice(), await openDevice());
  for (const page of [ben, ann]) {
    await page.goto('about:blank');
    await page.goto(site.url);
  }
  await fromHome(ben, 'Resign');
  await button(ben, 'Home').click();
  for (const page of [ann, ben]) await openFriends(page);
  await button(ann, 'Gather players').click();
  await addToList(ann, ben);
  await expect(row(ann, BEN)).toHaveText(/Ben\s+Free\s+Score: you 1, them 0/);
  await expect(row(ben, ANN)).toHaveText(/Ann\s+Free\s+Score: you 0, them 1/);
});

test('a copy on a static host shows no trace of a missing server', async ({ page, site }) => {
  const traces = [];
  page.on('websocket', (socket) => traces.push(socket.url()));
  page.on('response', (response) => response.ok() || traces.push(response.url()));
  await page.goto(site.url);
  await openFriends(page);
  await expect(button(page, 'Gather players')).toBeVisible();
  await expect(page.locator('bs-player-list')).toHaveCount(0);
  await expect(page.getByText(/server/i)).toHaveCount(0);
  expect(traces).toEqual([]);
});
