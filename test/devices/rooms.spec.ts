// Live games in rooms, with the game's own server.
import { execFileSync } from 'node:child_process';
import { base64urlnopad } from '@scure/base';
import { expectAccessible } from '../e2e/support/axe.ts';
import { accept, beginInRoom, expectFairPlay, follow } from '../e2e/support/challenges.ts';
import { inviteByLink, playQuick } from '../e2e/support/challenges.ts';
import { test as base, expect } from '../e2e/support/fixtures.ts';
import {
  beginBattle,
  bothReady,
  exchange,
  friendRow,
  openFriends,
} from '../e2e/support/friends.ts';
import { storedRows } from '../e2e/support/outside.ts';
import { resign, resumeButtons, status } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';
import { serveSite } from '../e2e/support/site.mjs';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  server: async ({}, use) => {
    let running = await runServer(['--public', '--port', '0']);
    const { url, port } = running;
    const restart = async (...args) => {
      await running.stop();
      running = await runServer(['--public', '--port', port, ...args]);
    };
    await use({ url, restart });
    await running.stop();
  },
});

const says = (page, text) => expect(page.getByText(text)).toBeVisible();

/** Stands between a browser and the server. It keeps every frame, and `edit` may change those that arrive. */
function wiretap() {
  const tap = { frames: [], edit: (frame) => [frame] };
  tap.attach = (context) =>
    context.routeWebSocket(/\/room\//, (socket) => {
      const server = socket.connectToServer();
      tap.frames.push(socket.url());
      socket.onMessage((frame) => {
        tap.frames.push((tap.lastSent = frame));
        server.send(frame);
      });
      server.onMessage((frame) => {
        for (const each of /^[\w-]/.test(frame) ? tap.edit(frame) : [frame]) socket.send(each);
      });
    });
  return tap;
}

test('two play in a room through a reload, a restart and tampering, and the server can read nothing', async ({
  openDevice,
  server,
}) => {
  const taps = [wiretap(), wiretap()];
  const [ann, ben] = [
    await openDevice(server.url, taps[0].attach),
    await openDevice(server.url, taps[1].attach),
  ];
  const link = await beginInRoom(ann, ben);
  await playQuick(ann, ben, 0, 1);
  await ben.reload();
  await playQuick(ann, ben, 1, 2);
  await server.restart();
  await playQuick(ann, ben, 2, 3);

  const [, tap] = taps;
  const tamperings = [
    (frame) => [(frame[0] === 'A' ? 'B' : 'A') + frame.slice(1)],
    (frame) => [frame, frame],
    (frame) => [tap.lastSent, frame],
  ];
  for (const [index, tamper] of tamperings.entries()) {
    const dials = () => tap.frames.filter((frame) => frame.startsWith('ws:')).length;
    const before = dials();
    tap.edit = (frame) => ((tap.edit = (next) => [next]), tamper(frame));
    await playQuick(ann, ben, 3 + index, 4 + index);
    expect(dials()).toBeGreaterThan(before);
  }
  await playQuick(ann, ben, 6, 7);
  await expectFairPlay(ann, ben);

  const [{ header, players }, ...rows] = await storedRows(ann);
  expect(rows.filter(({ entry }) => entry.type === 'fire')).toHaveLength(13);
  const frames = taps.flatMap(({ frames }) => frames);
  const sent = frames.filter((frame) => !frame.startsWith('ws:'));
  expect(sent.length).toBeGreaterThan(60);
  const decoded = sent.map((frame) => Buffer.from(base64urlnopad.decode(frame)));
  const seen = [
    ...frames,
    ...decoded.flatMap((bytes) => [bytes.toString(), bytes.toString('hex')]),
  ].join();
  const { key, device } = players.find(({ kind }) => kind === 'friend');
  for (const secret of [
    '"Ann"',
    '"Ben"',
    '"fire"',
    '"cells"',
    key,
    device,
    header.id,
    link.split('/').at(-1),
  ])
    expect(seen).not.toContain(secret);
});

test('an invitation outlasts a preview and a closed page, and goes to the first guest', async ({
  openDevice,
  server,
  request,
}) => {
  const [ann, ben, cy] = [
    await openDevice(server.url),
    await openDevice(server.url),
    await openDevice(server.url),
  ];
  const link = await inviteByLink(ann, 'Ann');
  await expectAccessible(ann, 'an invitation by link');
  await request.get(link);
  await follow(cy, link);
  await says(cy, 'Ann challenges you to Quick');
  await expectAccessible(cy, 'an invitation received');
  await follow(ann, link);
  await says(ann, 'Waiting for your friend');

  await ann.goto('about:blank');
  await follow(ben, link);
  await says(ben, 'Your friend is away');
  await ann.goto(server.url);
  await accept(ben, link, 'Ben');
  await says(cy, 'This invitation is taken');
  await bothReady(ann, ben);
  await follow(cy, link);
  await says(cy, 'This invitation is taken');
  for (const page of [ann, ben]) await follow(page, link);
  await exchange(ann, ben, 'A1');

  const secondTab = await ben.context().newPage();
  await secondTab.goto(ben.url());
  await says(ben, 'open in another tab');
  await exchange(secondTab, ann, 'B2');

  await ann.getByRole('button', { name: 'Home' }).click();
  await accept(cy, await inviteByLink(ann), 'Cy');
  await bothReady(ann, cy);
});

test('friends who paired by code come back with no scan, after a lost link and the next evening', async ({
  openDevice,
  server,
}) => {
  const [ann, ben] = await beginBattle(await openDevice(server.url), await openDevice(server.url));
  await exchange(ann, ben, 'A1');
  await ben.reload();
  await exchange(ben, ann, 'A1');

  for (const page of [ann, ben]) await follow(page, server.url);
  await resumeButtons(ann).click();
  await expect(status(ann)).toContainText('not in this game now');
  await openFriends(ben);
  await friendRow(ben, 'Ann').click();
  await exchange(ann, ben, 'B2');
  await resign(ann);
  await expectFairPlay(ann, ben);
  await ann.reload();
  await ben.getByRole('button', { name: 'Send a reaction' }).waitFor();
  await ann.getByRole('button', { name: 'Send a reaction' }).waitFor();

  for (const [page, friend] of [
    [ann, 'Ben'],
    [ben, 'Ann'],
  ]) {
    await follow(page, server.url);
    await openFriends(page);
    await friendRow(page, friend).click();
  }
  await bothReady(ann, ben);
});

test('a static copy that names a server has rooms once the server admits it', async ({
  openDevice,
  server,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  const build = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--logLevel',
    'error',
    '--outDir',
    folder,
  ];
  execFileSync(process.execPath, build, { env: { ...process.env, BATTLESHIP_SERVER: server.url } });
  const site = await serveSite({ folder, path: '/copy/' });
  const [ann, ben] = [await openDevice(site.url), await openDevice(site.url)];
  const link = await inviteByLink(ann, 'Ann');
  await says(ann, 'The server cannot be reached');
  await server.restart('--origin', site.url);
  await accept(ben, link, 'Ben');
  await bothReady(ann, ben);
  await site.stop();
});
