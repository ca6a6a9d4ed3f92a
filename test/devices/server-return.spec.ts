// Friends who play through the server, leave, and come back.
import WebSocket from 'ws';
import { CUSTOM } from '../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../src/rules/ships.ts';
import { expectAccessible } from '../e2e/support/axe.ts';
import { exportFile, importFile } from '../e2e/support/backups.ts';
import { test as base, expect } from '../e2e/support/fixtures.ts';
import { bothReady, exchange, friendRow, fromHome, openFriends } from '../e2e/support/friends.ts';
import { button, heading, resign, status } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  server: async ({}, use) => {
    let running = await runServer(['--port', '0']);
    const { url, port } = running;
    const restart = async (whileDown) => {
      await running.stop();
      await whileDown?.();
      running = await runServer(['--port', port]);
    };
    await use({ url, restart });
    await running.stop();
  },

  /** Puts a member on the list that is not a browser, and gives its socket. */
  addMember: async ({ server }, use) => {
    const sockets = [];
    await use((name) => {
      const socket = new WebSocket(`${server.url.replace('http', 'ws')}lobby`, {
        origin: new URL(server.url).origin,
      });
      const token = String(sockets.push(socket)).padStart(64, '0');
      return new Promise((joined) =>
        socket.on('message', (text) => {
          const { type, players } = JSON.parse(String(text) || '{}');
          if (type === 'hello')
            socket.send(JSON.stringify({ type: 'join', version: 1, token, name, partner: null }));
          if (type === 'welcome') joined({ socket, players });
        }),
      );
    });
    for (const socket of sockets) socket.close();
  },

  /** Ann and Ben in a battle through the server, with one shot each. */
  battle: async ({ server, openDevice }, use) => {
    const [ann, ben] = [await openDevice(server.url), await openDevice(server.url)];
    await openFriends(ann, 'Ann');
    await openFriends(ben, 'Ben');
    await challenge(ann, ben, 'Ben');
    await bothReady(ann, ben);
    await exchange(ann, ben, 'A1');
    await exchange(ben, ann, 'A1');
    await use([ann, ben]);
  },
});

async function challenge(challenger, other, name) {
  await button(challenger, `Challenge ${name}`).click();
  await button(other, 'Accept').click();
}

async function loadAfresh(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
}

test('a player who waits is told where the friend is, and that the game was deleted', async ({
  battle: [ann, ben],
  server,
}) => {
  await loadAfresh(ann, server.url);
  await expect(status(ben)).toContainText('not on the server now');
  await openFriends(ann);
  await expect(button(ann, 'Resume the game with Ben')).toBeVisible();
  await expect(status(ben)).toContainText('is here, but not in this game');
  await button(ann, 'Home').click();
  await fromHome(ann, 'Delete');
  await openFriends(ann);
  await expect(status(ben)).toContainText('Your friend has deleted this game');
  await expect(button(ann, 'Challenge Ben')).toBeVisible();
  await loadAfresh(ben, server.url);
  await expect(ben.getByRole('button', { name: /^Resume/ })).toContainText('They have deleted it');
});

test('a player who waits wins when the friend who resigned comes to the list', async ({
  battle: [ann, ben],
  server,
}) => {
  const game = ben.url();
  await ben.goto('about:blank');
  await resign(ann);
  await expect(heading(ann, 'You lost!')).toBeVisible();
  await loadAfresh(ann, `${server.url}#/friend`);
  await ben.goto(game);
  await expect(heading(ben, 'You are the winner!')).toBeVisible();
  await expect(ben.getByText('Fair play verified')).toBeVisible();
  await expect(heading(ann, 'Play a friend')).toBeVisible();
});

test('two who are only on the list settle an old game', async ({ battle: [ann, ben], server }) => {
  await ben.goto('about:blank');
  await resign(ann);
  await expect(heading(ann, 'You lost!')).toBeVisible();
  for (const page of [ann, ben]) await loadAfresh(page, `${server.url}#/friend`);
  await expect(ben.getByRole('list', { name: 'Players' })).toHaveText(
    /Ann\s+Free\s+Score: you 1, them 0\s+Challenge/,
  );
});

test('a challenge is shown to a player who is inviting that friend by code', async ({
  battle: [ann, ben],
  server,
}) => {
  await resign(ann);
  await ben.getByText('Fair play verified').waitFor();
  await ben.goto('about:blank');
  await loadAfresh(ann, `${server.url}#/friend`);
  await friendRow(ann, 'Ben').click();
  await heading(ann, 'Play Ben').waitFor();
  await ben.goto(`${server.url}#/friend`);
  await button(ben, 'Challenge Ann').click();
  await expect(button(ann, 'Accept')).toBeInViewport();
  await button(ann, 'Accept').click();
  await bothReady(ann, ben);
});

test('a game from a backup goes on with a friend who is still waiting', async ({
  battle: [ann, ben],
  server,
  openDevice,
}) => {
  await loadAfresh(ann, `${server.url}#/settings`);
  const backup = await exportFile(ann);
  const phone = await openDevice(`${server.url}#/settings`);
  await importFile(phone, backup);
  await phone.goto(`${server.url}#/friend`);
  await button(phone, 'Resume the game with Ben').click();
  await exchange(phone, ben, 'B2');
  await exchange(ben, phone, 'B2');
});

test('a rematch begins after the roles have changed, and a reloaded result leads back to the list', async ({
  battle: [ann, ben],
  server,
}) => {
  await server.restart(async () => {
    for (const page of [ann, ben]) await button(page, 'Reconnect').click();
  });
  await challenge(ben, ann, 'Ann');
  await exchange(ann, ben, 'B2');
  await ann.reload();
  await exchange(ben, ann, 'B2');
  await resign(ann);
  for (const page of [ann, ben]) await button(page, 'Play Again').click();
  await bothReady(ann, ben);

  await resign(ben);
  await expect(ben.getByText('Fair play verified')).toBeVisible();
  await button(ben, 'Back to the list').click();
  await expect(status(ann)).toContainText('challenge them again');
  await ann.reload();
  await button(ann, 'Back to the list').click();
  await expect(button(ann, 'Challenge Ben')).toBeVisible();
});

test('eleven others are all on the page, counted, and namesakes have different emblems', async ({
  server,
  openDevice,
  addMember,
}) => {
  for (const name of ['Sam', 'Sam', 'Sam', ...'ABCDEFGH']) await addMember(name);
  const page = await openDevice(`${server.url}#/friend`);
  const list = page.getByRole('list', { name: 'Players' });
  await expect(list.getByRole('listitem')).toHaveCount(11);
  await expect(page.getByText('11 others are here')).toBeVisible();
  expect(await list.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(
    0,
  );
  const emblems = await list
    .getByRole('listitem')
    .filter({ hasText: 'Sam' })
    .locator('circle')
    .evaluateAll((circles) => circles.map((circle) => circle.getAttribute('fill')));
  expect(new Set(emblems).size).toBe(3);
  await expectAccessible(page, 'a long list');
});

test('the search for a place for a tight fleet is made once, by the worker', async ({
  server,
  openDevice,
  addMember,
}) => {
  const page = await openDevice(`${server.url}#/friend`, (context) =>
    context.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.tasks = [];
      Worker.prototype.postMessage = function (message, ports) {
        window.tasks.push(message.task);
        postMessage.call(this, message, ports);
      };
    }),
  );
  await page.getByText('You are').waitFor();
  const { socket, players } = await addMember('Sam');
  const fleet = [10, 9, 9, 8, 8, 8, 6, 6, 6, 5, 4, 4, 2, 2, 1, 1].map(shipOfLength);
  const terms = JSON.stringify({
    ...CUSTOM,
    touching: false,
    board: { rows: 13, cols: 14 },
    fleet,
  });
  for (let times = 0; times < 2; times++) {
    socket.send(JSON.stringify({ type: 'challenge', to: players[0].id, terms }));
    await expect(button(page, 'Accept')).toBeVisible();
    await button(page, 'Decline').click();
    await expect(button(page, 'Accept')).toBeHidden();
  }
  expect(await page.evaluate(() => window.tasks)).toEqual(['packFleet']);
});
