// A browser that a release has filled takes today's build through its service worker.
import { join } from 'node:path';
import { releaseFolder, RELEASES } from '../../scripts/releases.mjs';
import { exportFile } from '../e2e/support/backups.ts';
import { expect, OFFLINE, test } from '../e2e/support/fixtures.ts';
import { fillDatabase } from '../e2e/support/outside.ts';
import { button, heading, marksOn, playShots, winningShots } from '../e2e/support/player.ts';
import { serveSite } from '../e2e/support/site.mjs';
import { sample } from '../samples/samples.ts';

for (const [index, commit] of RELEASES.entries()) {
  const { drive } = await import(`./support/${commit}.ts`);
  const set = index + 1;

  test(`a profile of release ${commit} is updated in mid-game, and loses nothing`, async ({
    launchProfile,
  }) => {
    const site = await serveSite({ folder: join(releaseFolder(commit), 'dist') });
    const context = await launchProfile(OFFLINE);
    const old = await context.newPage();
    const release = drive(old);
    await fillDatabase(old, site, sample(set, 'storage.json'));
    await old.goto(`${site.url}#/settings`);
    await release.storedForOffline();
    await old.goto(`${site.url}#/computer`);
    await release.chooseRules('Classic');
    await release.ready();
    const [first, second, ...rest] = await release.seesBattle().then(() => winningShots(old));
    await release.fire(first);
    await release.seesOwnTurn();

    site.publish('dist');
    await old.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(old, 'Update')).toBeVisible();
    await release.fire(second);
    await expect.poll(async () => (await marksOn(old)).flat()).toHaveLength(4);
    const [address, shown] = [old.url(), await marksOn(old)];
    await button(old, 'Update').click();
    await expect(button(old, 'Menu')).toBeVisible();
    await expect.poll(() => marksOn(old)).toEqual(shown);
    await site.stop();
    await context.close();

    const page = await (await launchProfile(OFFLINE)).newPage();
    await page.goto(address);
    await playShots(page, rest);
    await expect(heading(page, 'You are the winner!')).toBeVisible();
    for (const { kind, id, marks } of sample(set, 'as-shown.json')) {
      await page.goto(`${site.url}#/game/${id}`);
      if (kind === 'pass and play') await button(page, 'Continue as Player 2').click();
      await expect.poll(() => marksOn(page), kind).toEqual(marks);
    }
    await page.goto(`${site.url}#/settings`);
    const [before, after] = [sample(set, 'backup.json'), JSON.parse(await exportFile(page))];
    expect(after.games).toHaveLength(before.games.length + 1);
    expect(after.games).toEqual(expect.arrayContaining(before.games));
    // The game above has changed these.
    const changed = {
      'solo-setup': expect.anything(),
      'last-celebration': expect.anything(),
      lessons: expect.arrayContaining(before.settings.lessons),
    };
    expect(after.settings).toMatchObject({ ...before.settings, ...changed });
  });
}
