// A device on each released version plays a device on today's build.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { releaseFolder, RELEASES, ROOT } from '../../scripts/releases.mjs';
import { test as base, expect } from '../e2e/support/fixtures.ts';
import { runServer } from '../e2e/support/server.mjs';
import { serveSite } from '../e2e/support/site.mjs';
import {
  bothReady,
  playClassic,
  playDeepWater,
  playToResignation,
  QUICK,
  swapCodes,
} from './support/games.ts';
import { drive as driveToday } from './support/today.ts';

const test = base.extend({
  /** Takes a server that is starting, and stops it after the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  untilEnd: async ({}, use) => {
    const servers = [];
    await use(async (starting) => {
      servers.push(await starting);
      return servers.at(-1);
    });
    for (const server of servers) await server.stop();
  },
});

/** Every script that the page has loaded is from that build. Their names hold hashes of their content. */
async function expectBuild({ page }, folder) {
  const { entry, loaded } = await page.evaluate(() => ({
    entry: document.querySelector('script[type=module]').getAttribute('src'),
    loaded: performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /\/assets\/(.+\.js)$/.exec(name)?.[1] ?? []),
  }));
  const dist = join(folder, 'dist');
  expect(readFileSync(join(dist, 'index.html'), 'utf8')).toContain(`src="${entry}"`);
  expect(loaded.length).toBeGreaterThan(1);
  expect(readdirSync(join(dist, 'assets'))).toEqual(expect.arrayContaining(loaded));
}

for (const commit of RELEASES) {
  const folder = releaseFolder(commit);
  const { drive: driveRelease } = await import(`./support/${commit}.ts`);

  const expectBuilds = ({ release, today }) =>
    Promise.all([expectBuild(release, folder), expectBuild(today, ROOT)]);

  /** Each version on a static host of its own. */
  async function openOnStaticHosts(openDevice, untilEnd) {
    const site = await untilEnd(serveSite({ folder: join(folder, 'dist') }));
    return {
      release: driveRelease(await openDevice(site.url)),
      today: driveToday(await openDevice()),
    };
  }

  /** The release's service worker keeps its page while today's server replaces the release's. */
  async function openOnUpdatedServer(openDevice, untilEnd) {
    const command = [process.execPath, join(folder, 'bin/battleship-pwa.mjs')];
    const before = await untilEnd(runServer(['--port', '0'], command));
    expect(before.url, before.output).toBeDefined();
    const release = driveRelease(await openDevice(before.url));
    await release.storedForOffline();
    await before.stop();
    const after = await untilEnd(runServer(['--port', before.port]));
    expect(after.url, after.output).toBe(before.url);
    await release.page.reload();
    return { release, today: driveToday(await openDevice(after.url)) };
  }

  test.describe(`release ${commit}`, () => {
    test.beforeAll(() => {
      expect(existsSync(folder), 'The release must be built. Run: npm run test:release').toBe(true);
    });

    test('today invites release to Quick by codes: a game', async ({ openDevice, untilEnd }) => {
      const devices = await openOnStaticHosts(openDevice, untilEnd);
      const { today, release } = devices;
      await today.openFriends('Ann');
      await release.openFriends('Ben');
      await today.chooseRules('Quick');
      await today.invite();
      await swapCodes(today, release);
      await bothReady(today, release);
      await playClassic(today, release, { size: QUICK });
      await expectBuilds(devices);
    });

    test('today invites release to Arsenal: each says that the release must update', async ({
      openDevice,
      untilEnd,
    }) => {
      const { today, release } = await openOnStaticHosts(openDevice, untilEnd);
      await today.openFriends('Ann');
      await release.openFriends('Ben');
      await today.chooseRules('Arsenal');
      await today.invite();
      await swapCodes(today, release);
      await expect(today.page.getByText('They must update')).toBeVisible();
      await expect(release.page.getByText('You must update')).toBeVisible();
    });

    for (const [first, second] of [
      ['release', 'today'],
      ['today', 'release'],
    ]) {
      async function meet(devices) {
        const [ann, ben] = [devices[first], devices[second]];
        await ann.openFriends('Ann');
        await ben.openFriends('Ben');
        return [ann, ben];
      }

      test(`${first} invites ${second} by codes: a game and a rematch`, async ({
        openDevice,
        untilEnd,
      }) => {
        const devices = await openOnStaticHosts(openDevice, untilEnd);
        const [ann, ben] = await meet(devices);
        await ann.invite();
        await swapCodes(ann, ben);
        await bothReady(ann, ben);
        await playClassic(ann, ben);

        for (const device of [ann, ben]) await device.playAgain();
        await bothReady(ann, ben);
        await playToResignation(ben, ann);
        await expectBuilds(devices);
      });

      test(`${first} challenges ${second} through today’s server: a game with reloads`, async ({
        openDevice,
        untilEnd,
      }) => {
        const devices = await openOnUpdatedServer(openDevice, untilEnd);
        const [ann, ben] = await meet(devices);
        await ann.challenge('Ben');
        await ben.accept();
        await bothReady(ann, ben);
        await playClassic(ann, ben, {
          async halfway() {
            await expectBuilds(devices);
            for (const device of [ann, ben]) {
              await device.page.reload();
              await device.seesBattle();
            }
          },
        });
        await expectBuilds(devices);
      });

      test(`${first} gathers players and challenges ${second}: Deep Water`, async ({
        openDevice,
        untilEnd,
      }) => {
        const devices = await openOnStaticHosts(openDevice, untilEnd);
        const [ann, ben] = await meet(devices);
        await ann.chooseRules('Deep Water');
        await ann.gather();
        await swapCodes(ann, ben);
        await ben.seesPlayer('Ann');
        await ann.stopGathering();
        await ann.challenge('Ben');
        await ben.accept();
        await bothReady(ann, ben);
        await playDeepWater(ann, ben);
        await expectBuilds(devices);
      });
    }
  });
}
