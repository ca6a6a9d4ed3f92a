import { setTimeout as wait } from 'node:timers/promises';
import {
  answerInvitation,
  bothReady,
  exchange,
  expectVerifiedEnd,
  inviteAndJoin,
  pairByText,
  paste,
  playRounds,
} from '../e2e/support/friends.ts';
import { storedFleet } from '../e2e/support/outside.ts';
import { alert, button, showTarget, status, target } from '../e2e/support/player.ts';
import { expect, test } from './support/fixtures.ts';

// The long waits here are the faults themselves: an outage, or a slow person.

const PAIRS = [
  ['Chromium', 'Chromium'],
  ['Chromium', 'Firefox'],
  ['Firefox', 'Chromium'],
];

async function playWholeGame(ann, ben) {
  await bothReady(ann.page, ben.page);
  await playRounds(ann.page, ben.page);
  await expectVerifiedEnd(ann.page, ben.page);
}

async function beginBattle(ann, ben) {
  await pairByText(ann.page, ben.page);
  await bothReady(ann.page, ben.page);
}

/** Plays a round in which the starter's shot is fired into a link that has just failed. */
async function roundWithOutage(ann, ben, round, fail, recover) {
  const [own, theirs] = [
    (await storedFleet(ann.page)).flat(),
    (await storedFleet(ben.page)).flat(),
  ];
  await expect(status(ann.page)).toContainText('Your turn');
  await showTarget(ann.page);
  await target(ann.page).fill(theirs[round]);
  await fail();
  await ann.page.keyboard.press('Enter');
  await expect(status(ann.page)).toContainText('Connection lost');
  // On a very slow machine the loss is noticed before Enter lands, and the shot is held back.
  const heldBack = await target(ann.page).inputValue();
  await recover();
  if (heldBack) await exchange(ann.page, ben.page, heldBack);
  await exchange(ben.page, ann.page, own[round]);
}

for (const [inviter, guest] of PAIRS) {
  const open = async (openHost, options) => [
    await openHost('Ann', { browser: inviter, ...options }),
    await openHost('Ben', { browser: guest, ...options }),
  ];

  test(`${inviter} invites ${guest}: two outages of 60 s in one game`, async ({ openHost }) => {
    const [ann, ben] = await open(openHost);
    await beginBattle(ann, ben);
    for (const [index, { host }] of [ben, ann].entries()) {
      await playRounds(ann.page, ben.page, index * 4, index * 4 + 3);
      await roundWithOutage(ann, ben, index * 4 + 3, host.unplug, async () => {
        await expect(status(ben.page)).toContainText('Connection lost');
        await wait(60_000);
        host.plugIn();
      });
    }
    await playRounds(ann.page, ben.page, 8);
    await expectVerifiedEnd(ann.page, ben.page);
  });

  test(`${inviter} invites ${guest}: multicast is blocked, and the answer is scanned 120 s late`, async ({
    openHost,
  }) => {
    const [ann, ben] = await open(openHost, { multicast: false });
    const answer = await inviteAndJoin(ann.page, ben.page);
    await wait(120_000);
    await paste(ann.page, answer);
    await playWholeGame(ann, ben);
  });
}

test('a frozen page resumes the game when it runs again', async ({ openHost }) => {
  const [ann, ben] = [await openHost('Ann'), await openHost('Ben')];
  await beginBattle(ann, ben);
  await playRounds(ann.page, ben.page, 0, 3);

  // Stopping the processes silences WebRTC's own threads too, as locking a phone does.
  const session = await ben.browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const signal = (name) => {
    for (const { id } of processInfo.filter(({ type }) => type !== 'browser')) {
      try {
        process.kill(id, name);
      } catch (error) {
        // Chromium ends its idle helper processes at any time.
        if (error.code !== 'ESRCH') throw error;
      }
    }
  };
  await roundWithOutage(
    ann,
    ben,
    3,
    () => signal('SIGSTOP'),
    () => wait(45_000).then(() => signal('SIGCONT')),
  );
  await playRounds(ann.page, ben.page, 4);
  await expectVerifiedEnd(ann.page, ben.page);
});

test('each side reloads mid-game, with a shot on the way, and they pair again in either direction', async ({
  openHost,
}) => {
  const [ann, ben] = [await openHost('Ann'), await openHost('Ben', { browser: 'Firefox' })];
  await beginBattle(ann, ben);
  for (const [index, [reloader, other]] of [
    [ann, ben],
    [ben, ann],
  ].entries()) {
    await playRounds(ann.page, ben.page, index * 4, index * 4 + 3);
    await roundWithOutage(ann, ben, index * 4 + 3, reloader.host.unplug, async () => {
      await reloader.page.reload();
      await expect(status(reloader.page)).toContainText('no link to your friend');
      reloader.host.plugIn();
      for (const { page } of [ann, ben]) await button(page, 'Reconnect').click();
      await answerInvitation(reloader.page, other.page);
    });
  }
  await playRounds(ann.page, ben.page, 8);
  await expectVerifiedEnd(ann.page, ben.page);
});

test('with no cameras, hidden addresses are found by multicast', async ({ openHost }) => {
  const [ann, ben] = [
    await openHost('Ann', { camera: false }),
    await openHost('Ben', { camera: false }),
  ];
  await pairByText(ann.page, ben.page);
  await playWholeGame(ann, ben);
});

test('with no cameras and no multicast, both get advice and a way forward', async ({
  openHost,
}) => {
  const hidden = { camera: false, multicast: false };
  const [ann, ben] = [await openHost('Ann', hidden), await openHost('Ben', hidden)];
  await pairByText(ann.page, ben.page);
  await expect(alert(ann.page)).toContainText('could not find each other', { timeout: 60_000 });
  await expect(ann.page.getByText('Allow the camera')).toBeVisible();
  await expect(ben.page.getByText('Scanned, and nothing happens?')).toBeVisible();
});

test('devices that are kept apart get the likely causes, and Try again works', async ({
  openHost,
}) => {
  const [ann, ben] = [await openHost('Ann'), await openHost('Ben')];
  ben.host.unplug();
  await pairByText(ann.page, ben.page);
  await expect(alert(ann.page)).toContainText('could not reach each other', { timeout: 60_000 });
  await expect(ann.page.getByText('A VPN can do the same')).toBeVisible();
  ben.host.plugIn();
  for (const { page } of [ann, ben]) await button(page, 'Try again').click();
  await ben.camera.pointAt(ann.page);
  await ann.camera.pointAt(ben.page);
  await bothReady(ann.page, ben.page);
});

for (const browser of ['Chromium', 'Firefox'])
  test(`${browser} with no network says so`, async ({ openHost }) => {
    const { page } = await openHost('Ann', { browser, network: false });
    await button(page, 'Invite').click();
    await expect(alert(page)).toContainText('no network');
  });
