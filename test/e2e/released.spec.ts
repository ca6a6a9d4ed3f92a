// What released versions stored, exported and shared opens whole in this one.
import { sample, SAMPLE_SETS, sampleText } from '../samples/samples.ts';
import { exportFile, importFile } from './support/backups.ts';
import { expect, test } from './support/fixtures.ts';
import { fillDatabase } from './support/outside.ts';
import { button, marksOn, playShots, resumeButtons, status } from './support/player.ts';
import { runServer } from './support/server.mjs';

for (const set of SAMPLE_SETS) {
  const games = sample(set, 'as-shown.json');
  const backup = sample(set, 'backup.json');
  const finished = games.filter(({ over }) => over).length;

  test(`the storage of set ${set} shows each game as it was, and plays on`, async ({
    page,
    site,
  }) => {
    await fillDatabase(page, site, sample(set, 'storage.json'));
    await page.goto(site.url);
    await expect(resumeButtons(page)).toHaveCount(games.length - finished);
    await button(page, 'History').click();
    await expect(page.getByRole('button', { name: /^Review:/ })).toHaveCount(finished);
    await page.goto(`${site.url}#/settings`);
    await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Zoë');
    await expect(page.getByRole('combobox', { name: 'Theme' })).toHaveValue('Dark');
    await expect(page.getByRole('checkbox', { name: 'Confirm shots' })).toBeChecked();
    expect(JSON.parse(await exportFile(page))).toMatchObject({
      games: backup.games,
      settings: backup.settings,
    });

    for (const { kind, id, marks } of games) {
      await page.goto(`${site.url}#/game/${id}`);
      if (kind === 'pass and play') await button(page, 'Continue as Player 2').click();
      await expect.poll(() => marksOn(page), kind).toEqual(marks);
      if (kind.startsWith('a friend, who'))
        await expect(page.getByText('Fair play verified')).toBeVisible();
      if (!kind.startsWith('Deep Water')) continue;
      await expect(page.getByText('1 secret move left')).toBeVisible();
      await playShots(page, ['A1']);
    }
  });

  test(`the backup and the shared link of set ${set} open`, async ({ page, site }) => {
    await page.goto(`${site.url}#/settings`);
    expect(await importFile(page, sampleText(set, 'backup.json'))).toContain(
      `Added ${games.length} games`,
    );
    expect(JSON.parse(await exportFile(page))).toMatchObject({
      games: backup.games,
      settings: backup.settings,
    });

    await page.goto(site.url + new URL(sampleText(set, 'shared-link.txt')).hash);
    await expect(page.getByText('It passed its audit')).toBeVisible();
    await page.getByRole('slider').press('End');
    await expect(status(page)).toContainText('sank the Destroyer');
    const { marks } = games.find(({ kind }) => kind.startsWith('Classic'));
    const cells = (board) => board.map((name) => name.split(',')[0]);
    expect((await marksOn(page)).map(cells)).toEqual(marks.map(cells));
  });

  // The first release had no such links.
  if (set !== '1')
    test(`the links to a friend of set ${set} open`, async ({ openDevice }) => {
      const server = await runServer(['--port', '0']);
      const shown = {
        challenge: /Zoë challenges you to Quick/,
        reply: /Your turn/,
        result: /You lost!|You are the winner!/,
        room: /Your friend is away/,
      };
      for (const [kind, link] of Object.entries(sample(set, 'links.json'))) {
        const page = await openDevice(server.url + new URL(link).hash);
        await expect(page.getByText(shown[kind]), kind).toBeVisible();
      }
      await server.stop();
    });
}
