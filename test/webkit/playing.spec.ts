import { PNG } from 'pngjs';
import { expectPinnedDaily, SAMPLE_DATES } from '../e2e/support/dailies.ts';
import { codeOf, openFriends } from '../e2e/support/friends.ts';
import { storedFleet } from '../e2e/support/outside.ts';
import { button, heading, status, typeShot, winningShots } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';
import { expect, test } from './support/fixtures.ts';
import { cellSelector } from './support/page.ts';

const ownCell = (name) => `window.findAll('${cellSelector(name, 'Your waters')}')[0]`;

test('a whole solo game is won and reviewed', async ({ webkit, site }) => {
  await webkit.goto(site.url);
  await webkit.startSolo();
  await webkit.playShots(await winningShots(webkit));
  await webkit.untilText('h1', /You are the winner!/);
  await webkit.untilText('li', /New medals/);
  await webkit.press('Review');
  await webkit.untilText('figure', /\d+%/);
});

test('a ship is dragged', async ({ webkit, site }) => {
  await webkit.goto(`${site.url}#/computer`);
  await webkit.press('Clear');
  await webkit.press('Place');
  await webkit.untilText('[role=status]', /Carrier placed, A1 to A5/);
  const path = [];
  for (const name of ['A2', 'B3', 'D5']) path.push(await webkit.centreOf(ownCell(name)));
  await webkit.drag(path);
  await webkit.untilText('[role=status]', /Carrier placed, D4 to D8/);
});

test('the grid’s lines lie on the edges of the cells, at any width', async ({ webkit, site }) => {
  await webkit.goto(`${site.url}#/computer`);
  await webkit.press('Clear');
  for (const width of [451, 457, 463, 469]) {
    await webkit.resize(width, 900);
    await expect.poll(() => webkit.evaluate(() => innerWidth)).toBe(width);
    const { x, y, height } = await webkit.evaluate(
      `${ownCell('E10')}.getBoundingClientRect().toJSON()`,
    );
    const picture = PNG.sync.read(await webkit.screenshot());
    const red = (at) => picture.data[4 * (Math.round(y + height / 2) * picture.width + at)];
    const nearby = Array.from({ length: 21 }, (_, step) => Math.round(x) - 10 + step);
    const [lightest] = nearby.sort((a, b) => red(b) - red(a));
    expect(Math.abs(lightest + 0.5 - x), `at ${width} px`).toBeLessThanOrEqual(1);
  }
});

test('a pairing code is read from a picture', async ({ webkit, site, openDevice }, testInfo) => {
  const inviter = await openDevice();
  const picture = testInfo.outputPath('code.png');
  await openFriends(inviter);
  await button(inviter, 'Invite').click();
  await codeOf(inviter);
  await inviter.getByRole('img', { name: 'QR code' }).screenshot({ path: picture });

  await webkit.goto(`${site.url}#/friend`);
  await webkit.press('Join');
  await webkit.untilText('label', /Their code/);
  await webkit.type('[type=file]', picture);
  // This WebKit has no WebRTC, which it finds out only when it has a valid invitation to answer.
  await webkit.untilText('[role=alert]', /This browser cannot connect to other devices/);
});

test('WebKit plays Chromium through the server to a verified end', async ({
  webkit,
  openDevice,
}) => {
  const server = await runServer(['--port', '0']);
  try {
    const url = `http://127.0.0.1:${server.port}/`;
    const chromium = await openDevice(url);
    await openFriends(chromium, 'Ben');
    await webkit.goto(`${url}#/friend`);
    await webkit.press('Challenge Ben');
    await button(chromium, 'Accept').click();
    await webkit.press('Ready');
    await button(chromium, 'Ready').click();

    await webkit.untilText('[role=status]', /Your turn/);
    const [own, theirs] = [
      (await storedFleet(webkit)).flat(),
      (await storedFleet(chromium)).flat(),
    ];
    for (const [round, name] of theirs.entries()) {
      await webkit.tapCell(name);
      if (round === 16) break;
      await expect(status(chromium)).toContainText(new RegExp(`Your turn[^]*at ${name}[.!]`));
      await typeShot(chromium, own[round]);
      await webkit.untilText('[role=status]', new RegExp(`Your turn[^]*at ${own[round]}[.!]`));
    }
    await webkit.untilText('h1', /You are the winner!/);
    await webkit.untilText('p', /Fair play verified/);
    await expect(heading(chromium, 'You lost!')).toBeVisible();
    await expect(chromium.getByText('Fair play verified')).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('WebKit deals the pinned Dailies', async ({ webkit, site }) => {
  const kinds = new Set();
  await webkit.goto(site.url);
  for (const place of SAMPLE_DATES) {
    await webkit.untilText('h1', /Battleship/);
    await webkit.press('Daily');
    await webkit.press('Earlier month');
    await webkit.click(`window.findAll('input[type=radio]')[${place}]`);
    await webkit.press('Start');
    await webkit.untilText('[role=status]', /Your turn/);
    kinds.add(await expectPinnedDaily(webkit));
    await webkit.press('Home');
  }
  expect(kinds.size).toBe(7);
});
